import type { VNode } from "preact";
import type { RunOptions } from "../../app/run-options.ts";
import { displacedBy } from "../../app/run-storage.ts";
import { useApp } from "../context.ts";
import { runSummary } from "../format.ts";
import { Logo } from "../kit/logo.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function ReplaceRun({ options }: { options: RunOptions }): VNode {
  const { game, state, store } = useApp();
  const run = displacedBy(store.save, options);
  const cancel = (): void => state.change({ pending: undefined });
  return (
    <Screen title="New run" onBack={cancel} stage={<Logo />}>
      <Panel title="Replace your run?">
        <p>{run && runSummary(run)}</p>
        <p>The new run takes its place. This one ends, and its score goes to the high scores.</p>
      </Panel>
      <Item label="Keep it" first onSelect={cancel} />
      <Item label="Start a new run" onSelect={() => game.start(options)} />
    </Screen>
  );
}
