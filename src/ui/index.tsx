import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isCalm } from "../app/device.ts";
import { type AppState, isInPlay } from "../app/state.ts";
import { createBackGuard } from "../platform/back-button.ts";
import { MODE_RULES } from "../sim/internal.ts";
import { goBack, runCommand } from "./commands.ts";
import { type App, AppContext } from "./context.ts";
import { Callouts } from "./flight/callouts.tsx";
import { Legend } from "./flight/legend.tsx";
import { Radio } from "./flight/radio.tsx";
import { TouchControls } from "./flight/touch-controls.tsx";
import { MenuStack } from "./kit/menus.tsx";
import { Notice } from "./kit/notice.tsx";
import { surviveTranslation } from "./kit/translation.ts";
import { Broken } from "./screens/broken.tsx";
import { ChallengeOffer } from "./screens/challenge.tsx";
import { RunOfAnotherTab } from "./screens/choose-run.tsx";
import { Ending } from "./screens/ending.tsx";
import { LabScreen, NemesisScreen, PracticeXray } from "./screens/lab.tsx";
import { ReplaceRun } from "./screens/offers.tsx";
import { ContinueOffer, Paused } from "./screens/paused.tsx";
import { Results } from "./screens/results.tsx";
import { RacedReplay } from "./screens/sharing.tsx";
import { Title } from "./screens/title.tsx";

export function mountUi(host: HTMLElement, parts: Omit<App, "guardBack">): void {
  const app: App = { ...parts, guardBack: createBackGuard(() => goBack(app)) };
  app.controls.onCommand((command) => runCommand(command, app));
  surviveTranslation();
  render(<Ui app={app} />, host);
}

/** The screen at the bottom of the stack. Its key changes with it, which closes any that were open above. */
function rootScreen({
  phase,
  run,
  pending,
  conflict,
  challenge,
  replay,
  nemesis,
  lab,
  failure,
}: AppState): VNode {
  if (phase === "broken") return <Broken key="broken" failure={failure} />;
  if (pending) return <ReplaceRun key="replace" options={pending} />;
  if (challenge) return <ChallengeOffer key="challenge" challenge={challenge} />;
  if (!run && replay) return <RacedReplay key="replay" replay={replay} />;
  if (!run && nemesis !== undefined) return <NemesisScreen key="nemesis" code={nemesis} />;
  if (!run) return lab ? <LabScreen key="lab" /> : <Title key="title" />;
  if (conflict) return <RunOfAnotherTab key="conflict" run={run} conflict={conflict} />;
  if (phase === "paused") return <Paused key="paused" run={run} />;
  if (phase === "ending") return <Ending key="ending" world={run.world} />;
  return phase === "continueOffer" ? (
    <ContinueOffer key="continueOffer" run={run} />
  ) : (
    <Results key="results" run={run} />
  );
}

function Ui({ app }: { app: App }): VNode {
  const { state, store, guardBack } = app;
  const inPlay = isInPlay(state.value.phase);
  useLayoutEffect(() => {
    if (inPlay) guardBack(true);
  }, [inPlay]);

  const { settings } = store;
  const root = rootScreen(state.value);
  const { xray, run, phase } = state.value;
  return (
    <AppContext.Provider value={app}>
      <div class="layers" data-calm={isCalm(settings)} data-scheme={state.value.run && settings.scheme}>
        {xray && run && MODE_RULES[run.world.mode].practice && (inPlay || phase === "paused") && (
          <PracticeXray />
        )}
        {inPlay ? (
          <>
            <Callouts />
            <TouchControls />
            <Radio />
          </>
        ) : (
          <MenuStack key={root.key} root={root} />
        )}
        <Legend />
        <Notice />
      </div>
    </AppContext.Provider>
  );
}
