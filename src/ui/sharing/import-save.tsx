import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../i18n/errors.ts";
import { msg, t } from "../../i18n/index.ts";
import { type Clash, clashesBetween } from "../../save/merge.ts";
import { proveImport } from "../../save/prove-import.ts";
import type { Save, SuspendedRun } from "../../save/save.ts";
import { readExport } from "../../save/transfer.ts";
import { sentences } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { ChooseRun } from "../screens/choose-run.tsx";

const PROVING = msg("Checking its replays.");
const IMPORTED = msg("The save is imported, and merged with this one.");
const UNPROVED = msg(
  "The save is imported, except for replays that do not make their scores when flown again.",
);
const PARTLY_STORED = msg(
  "Only its scores and waves could be stored. Its settings, medals and run last until you close the game.",
);

/**
 * Gives a function that reads a save and merges it in, and tells the player how that went. If both saves have a run
 * for the same place, it first has the player choose in `question`, which the caller shows in place of its own screen.
 */
export function useImport(onDone?: () => void): {
  importFrom(source: Blob | string): Promise<void>;
  question?: VNode;
} {
  const { store, state } = useApp();
  const [question, setQuestion] = useState<VNode>();

  /** Resolves to the imported run if the player takes it, and never if they go back. */
  const ask = ({ ours, theirs }: Clash): Promise<SuspendedRun[]> =>
    new Promise((answer) =>
      setQuestion(
        <ChooseRun
          key={theirs}
          onBack={() => setQuestion(undefined)}
          options={[
            { label: t("The imported run"), run: theirs, onSelect: () => answer([theirs]) },
            { label: t("The run here"), run: ours, onSelect: () => answer([]) },
          ]}
        />,
      ),
    );

  async function merge(imported: Save): Promise<void> {
    if (imported.replays.length > 0) state.change({ notice: PROVING });
    const { proved, refused } = await proveImport(store.save, imported);
    state.change({ notice: undefined });
    const taken: SuspendedRun[] = [];
    for (const clash of clashesBetween(store.save, proved)) taken.push(...(await ask(clash)));
    setQuestion(undefined);
    const isStored = await store.importSave(proved, taken);
    state.change({ notice: !isStored ? PARTLY_STORED : refused > 0 ? UNPROVED : IMPORTED });
    onDone?.();
  }

  const refuse = (error: unknown): void =>
    state.change({ notice: sentences(msg("Nothing has changed."), reasonOf(error)) });

  return { question, importFrom: (source) => readExport(source).then(merge).catch(refuse) };
}
