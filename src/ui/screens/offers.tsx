import type { VNode } from "preact";
import type { RunOptions } from "../../app/run-options.ts";
import { displacedBy } from "../../app/run-storage.ts";
import { t } from "../../i18n/index.ts";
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
    <Screen title={t("New run")} onBack={cancel} stage={<Logo />}>
      <Panel title={t("Replace your run?")}>
        <p>{run && runSummary(run)}</p>
        <p>{t("The new run takes its place. This one ends, and its score goes to the high scores.")}</p>
      </Panel>
      {/* Translators: "It" is the run. */}
      <Item label={t("Keep it")} first onSelect={cancel} />
      <Item label={t("Start a new run")} onSelect={() => game.start(options)} />
    </Screen>
  );
}
