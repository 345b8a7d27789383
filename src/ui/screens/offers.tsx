/** Questions that come before a new run. */
import type { VNode } from "preact";
import { optionsForChallenge, type RunOptions } from "../../app/run-options.ts";
import type { Challenge } from "../../platform/links.ts";
import { useApp } from "../context.ts";
import { battleName, formatNumber, runSummary } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Lettering } from "../kit/sprite.tsx";
import { Logo } from "./title.tsx";

export function ReplaceRun({ options }: { options: RunOptions }): VNode {
  const { game, state, store } = useApp();
  const { run } = store.save;
  const cancel = (): void => state.change({ pending: undefined });
  return (
    <Screen title="New run" onBack={cancel} stage={<Logo />}>
      <Panel title="Replace your run?">
        <p>{run && runSummary(run.checkpoint)}</p>
        <p>Only one run is kept. A new one ends this one, and its score goes to the high scores.</p>
      </Panel>
      <Item label="Keep it" first onSelect={cancel} />
      <Item label="Start a new run" onSelect={() => game.start(options)} />
    </Screen>
  );
}

export function ChallengeOffer({ challenge }: { challenge: Challenge }): VNode {
  const { game, state } = useApp();
  return (
    <Screen title="1 new message" onBack={() => state.change({ challenge: undefined })} stage={<Logo />}>
      <Panel title="You are challenged">
        <p>{battleName(challenge)}. Fly the same battle, and beat this score.</p>
        <Lettering text={formatNumber(challenge.score)} />
      </Panel>
      <Item
        label="Play"
        icon={<Glyph name="envelope" />}
        first
        onSelect={() => game.request(optionsForChallenge(challenge))}
      />
    </Screen>
  );
}
