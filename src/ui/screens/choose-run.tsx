/** A save holds one run, so the player chooses when there are two. */
import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import type { AppState } from "../../app/state.ts";
import { type Checkpoint, checkpointOf } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { runSummary } from "../format.ts";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

interface Option {
  label: string;
  checkpoint: Checkpoint;
  onSelect(): void;
}

export function ChooseRun({ options, onBack }: { options: Option[]; onBack?(): void }): VNode {
  return (
    <Screen title="Two runs" onBack={onBack}>
      <Panel title="Which do you keep?">
        <p>Only one run is kept. The other ends, and its score goes to the high scores.</p>
      </Panel>
      {options.map(({ label, checkpoint, onSelect }, index) => (
        <Item
          key={label}
          label={label}
          first={index === 0}
          detail={runSummary(checkpoint)}
          onSelect={onSelect}
        />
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
        { label: "This run", checkpoint: checkpointOf(run.world), onSelect: conflict.goOn },
        { label: "The saved run", checkpoint: conflict.other.checkpoint, onSelect: game.restore },
      ]}
    />
  );
}
