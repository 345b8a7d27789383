import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { copy } from "../../platform/share.ts";
import type { Save } from "../../save/save.ts";
import { areInConflict } from "../../save/suspended.ts";
import { exportCode, exportFile, readExport } from "../../save/transfer.ts";
import { useApp } from "../context.ts";
import { OpenFileItem, SaveFileItem } from "../kit/files.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { ChooseRun } from "./choose-run.tsx";

const IMPORTED = "The save is imported, and merged with this one.";
const PARTLY_STORED =
  "Only its scores and waves could be stored. Its settings, medals and run last until you close the game.";

/**
 * Gives a function that reads a save and merges it in, and tells the player how that went. If the two saves have
 * different runs, it first has the player choose in `question`, which the caller shows in place of its own screen.
 */
function useImport(onDone?: () => void): {
  importFrom(source: Blob | string): Promise<void>;
  question?: VNode;
} {
  const { store, state } = useApp();
  const [question, setQuestion] = useState<VNode>();
  const refuse = (error: Error): void => state.change({ notice: `Nothing has changed. ${error.message}` });

  async function merge(imported: Save, takeRun: boolean): Promise<void> {
    setQuestion(undefined);
    await store.importSave(imported, takeRun).then((isStored) => {
      state.change({ notice: isStored ? IMPORTED : PARTLY_STORED });
      onDone?.();
    }, refuse);
  }

  async function askOrMerge(imported: Save): Promise<void> {
    const [ours, theirs] = [store.save.run, imported.run];
    if (!ours || !theirs || !areInConflict(ours, theirs)) return merge(imported, false);
    setQuestion(
      <ChooseRun
        onBack={() => setQuestion(undefined)}
        options={[
          { label: "The imported run", checkpoint: theirs.checkpoint, onSelect: () => merge(imported, true) },
          { label: "The run here", checkpoint: ours.checkpoint, onSelect: () => merge(imported, false) },
        ]}
      />,
    );
  }

  return { question, importFrom: (source) => readExport(source).then(askOrMerge, refuse) };
}

export function Backup(): VNode {
  const { store } = useApp();
  const { open } = useMenus();
  const { importFrom, question } = useImport();
  return (
    question ?? (
      <Screen title="Your save">
        <Tiles columns={2}>
          <SaveFileItem label="Export a file" makeFile={() => exportFile(store.save)} />
          <CopyCode />
          <OpenFileItem label="Import a file" glyph="disk" onFile={importFrom} />
          <Item label="Paste a code" icon={<Glyph name="envelope" />} onSelect={() => open(<PasteCode />)} />
        </Tiles>
        <Panel>
          <p>
            Scores, medals, settings and your run are kept on this device only. Export them as a backup, or to
            move them.
          </p>
          <p>An import adds to what is here. If both have a run, you choose which to keep.</p>
        </Panel>
      </Screen>
    )
  );
}

function CopyCode(): VNode {
  const { store, state } = useApp();
  const { open } = useMenus();
  const { save } = store;
  // Safari copies only straight from a tap, so the code is made as soon as the screen opens.
  const code = useMemo(() => {
    const making: { text?: string; done: Promise<string> } = { done: exportCode(save) };
    making.done.then(
      (text) => Object.assign(making, { text }),
      () => undefined,
    );
    return making;
  }, [save]);

  async function copyCode(): Promise<void> {
    try {
      const text = code.text ?? (await code.done);
      if ((await copy(text)) === "copied")
        state.change({ notice: "The code is copied. Paste it on the other device." });
      else open(<CopyByHand title="Your code" text={text} />);
    } catch (error) {
      state.change({ notice: (error as Error).message });
    }
  }

  return <Item label="Copy a code" icon={<Glyph name="envelope" />} onSelect={copyCode} />;
}

function PasteCode(): VNode {
  const { importFrom, question } = useImport(useMenus().close);
  const [code, setCode] = useState("");
  return (
    question ?? (
      <Screen title="Paste a code" tall>
        <textarea
          aria-label="Code"
          placeholder="Paste the code here"
          spellcheck={false}
          autocapitalize="off"
          value={code}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
        <Item label="Import" onSelect={() => importFrom(code)} />
      </Screen>
    )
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
