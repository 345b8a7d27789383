import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { copy, download } from "../../platform/share.ts";
import { exportCode, exportFile } from "../../platform/transfer.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

/** Gives a function that imports a save, tells the player how that went, and resolves to whether it did. */
function useImport(): (source: Blob | string) => Promise<boolean> {
  const { store, state } = useApp();
  return async (source) => {
    try {
      await store.importSave(source);
      state.change({ notice: "The save is imported, and merged with this one." });
      return true;
    } catch (error) {
      state.change({ notice: `Nothing has changed. ${(error as Error).message}` });
      return false;
    }
  };
}

export function Backup(): VNode {
  const { store, state } = useApp();
  const { open } = useMenus();
  const importSave = useImport();
  const picker = useRef<HTMLInputElement>(null);

  async function copyCode(): Promise<void> {
    const code = await exportCode(store.save);
    if ((await copy(code)) === "copied")
      state.change({ notice: "The code is copied. Paste it on the other device." });
    else open(<CopyByHand title="Your code" text={code} />);
  }

  async function importPicked(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await importSave(input.files[0]);
    // Otherwise picking the same file again would be no change.
    input.value = "";
  }

  return (
    <Screen title="Your save">
      <Tiles columns={2}>
        <Item
          label="Export a file"
          icon={<Glyph name="disk" />}
          onSelect={() => download(exportFile(store.save))}
        />
        <Item label="Copy a code" icon={<Glyph name="envelope" />} onSelect={copyCode} />
        <Item label="Import a file" icon={<Glyph name="disk" />} onSelect={() => picker.current?.click()} />
        <Item label="Paste a code" icon={<Glyph name="envelope" />} onSelect={() => open(<PasteCode />)} />
      </Tiles>
      <Panel>
        <p>
          Scores, medals, settings and your run are kept on this device only. Export them as a backup, or to
          move them.
        </p>
        <p>An import adds to what is here. It takes nothing away, so a run kept here stays.</p>
      </Panel>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => importPicked(currentTarget)} />
    </Screen>
  );
}

function PasteCode(): VNode {
  const { close } = useMenus();
  const importSave = useImport();
  const [code, setCode] = useState("");
  return (
    <Screen title="Paste a code" tall>
      <textarea
        aria-label="Code"
        placeholder="Paste the code here"
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setCode(currentTarget.value)}
      />
      <Item label="Import" onSelect={async () => (await importSave(code)) && close()} />
    </Screen>
  );
}

/** For a page that has no share sheet and no clipboard. */
export function CopyByHand({ title, text }: { title: string; text: string }): VNode {
  return (
    <Screen title={title}>
      <textarea
        aria-label={title}
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Panel>
        <p>This browser will not copy it for you. Select the text above, and copy it yourself.</p>
      </Panel>
    </Screen>
  );
}
