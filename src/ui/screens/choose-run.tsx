/** The player chooses when two runs want the same place in the save. */
import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import type { AppState } from "../../app/state.ts";
import { t } from "../../i18n/index.ts";
import { checkpointOf } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { type RunSoFar, runSummary } from "../format.ts";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

interface Option {
  label: string;
  run: RunSoFar;
  onSelect(): void;
}

export function ChooseRun({ options, onBack }: { options: Option[]; onBack?(): void }): VNode {
  return (
    <Screen title={t("Two runs")} onBack={onBack}>
      <Panel title={t("Which do you keep?")}>
        <p>{t("Only one of these is kept. The other ends, and its score goes to the high scores.")}</p>
      </Panel>
      {options.map(({ label, run, onSelect }, index) => (
        <Item key={index} label={label} first={index === 0} detail={runSummary(run)} onSelect={onSelect} />
      ))}
    </Screen>
  );
}

/** This tab's score needs no entering: that was done when the other run took its place. */
export function RunOfAnotherTab({
  run,
  conflict,
}: {
  run: Run;
  conflict: NonNullable<AppState["conflict"]>;
}): VNode {
  const { game, state } = useApp();
  return (
    <ChooseRun
      onBack={() => state.change({ conflict: undefined })}
      options={[
        {
          label: t("This run"),
          run: { checkpoint: checkpointOf(run.world), toBeat: run.toBeat },
          onSelect: conflict.goOn,
        },
        { label: t("The saved run"), run: conflict.other, onSelect: () => game.restore(conflict.other) },
      ]}
    />
  );
}
