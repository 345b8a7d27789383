import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Save } from "../../save/save.ts";
import { areInConflict } from "../../save/suspended.ts";
import { readExport } from "../../save/transfer.ts";
import { useApp } from "../context.ts";
import { ChooseRun } from "../screens/choose-run.tsx";

const IMPORTED = "The save is imported, and merged with this one.";
const PARTLY_STORED =
  "Only its scores and waves could be stored. Its settings, medals and run last until you close the game.";

/**
 * Gives a function that reads a save and merges it in, and tells the player how that went. If the two saves have
 * different runs, it first has the player choose in `question`, which the caller shows in place of its own screen.
 */
export function useImport(onDone?: () => void): {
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
