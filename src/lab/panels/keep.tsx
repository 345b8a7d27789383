/** Keeping, naming and discarding what the lab has open. */
import type { VNode } from "preact";
import { MAX_NAME_LENGTH } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { askText } from "./text-page.tsx";

/** Whether storage has refused it, so that it lasts only as long as the page. */
function useIsUnsaved({ lab }: PanelProps): boolean {
  return useApp().store.unsaved.waves.some(({ name }) => name === lab.editor.kept?.name);
}

export function KeepItem({ lab }: PanelProps): VNode {
  const { editor, attempt } = lab;
  const isUnsaved = useIsUnsaved({ lab });
  return (
    <Tiles columns={1}>
      <Item
        label={isUnsaved ? "Unsaved" : editor.kept ? "Kept" : "Keep"}
        locked={!!editor.kept}
        onSelect={() => attempt(() => editor.keep(), "It cannot be kept.")}
      />
    </Tiles>
  );
}

export function NameRow({ lab }: PanelProps): VNode {
  const { editor, attempt } = lab;
  const { name } = editor.draft.pack;
  const whereKept = useIsUnsaved({ lab }) ? "Cannot save: share it, or lose it" : "Kept under Waves. Rename";
  const onDone = (text: string): boolean => attempt(() => editor.keep(text), "It cannot be kept.");
  return (
    <div class="with-extra">
      <Item
        label={name}
        verbatim
        detail={editor.kept ? whereKept : "Name it and keep it"}
        onSelect={() => askText(lab, { label: "Name", value: name, longest: MAX_NAME_LENGTH, onDone })}
      />
      <KeepItem lab={lab} />
    </div>
  );
}

export function DiscardPage({ lab: { editor, close } }: PanelProps): VNode {
  function discard(): void {
    editor.discard();
    close();
  }
  return (
    <>
      <Panel title={`Discard ${editor.draft.pack.name}?`}>
        <p>It stays on the field until you open something else, and Keep brings it back.</p>
      </Panel>
      <Tiles columns={2}>
        <Item label="No" first onSelect={close} />
        <Item label="Yes, discard it" onSelect={discard} />
      </Tiles>
    </>
  );
}
