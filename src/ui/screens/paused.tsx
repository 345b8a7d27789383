/** The two screens from which a run can go on. */

import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { type RunStorage, storageOf } from "../../app/run-storage.ts";
import {
  continuesAtBoss,
  MAX_CONTINUES,
  MODE_RULES,
  scoreAfterContinue,
  stageIn,
  TWIST_RULES,
  type World,
} from "../../sim/internal.ts";
import { Downfall } from "../career/downfall.tsx";
import { useApp } from "../context.ts";
import { formatNumber, titleOf } from "../format.ts";
import { Banner } from "../kit/banner.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Build } from "../race/build.tsx";
import { challengeVerdict } from "./challenge.tsx";
import { Guide } from "./guide.tsx";
import { Help } from "./help.tsx";
import { XrayToggle } from "./lab.tsx";
import { SettingsMenu } from "./settings.tsx";

const AFTER_QUITTING: Record<RunStorage, string> = {
  stored: "Your run is kept for later",
  unsaved: "Cannot save: closing the game loses the run",
  replaced: "Another run is kept in its place",
  never: "Practice is not kept",
};

function whereabouts(world: World): string {
  const { twist, race, stage } = world;
  if (twist) return TWIST_RULES[twist].rule;
  return race ? `Round ${stage}: ${stageIn(world).title}` : `Stage ${stage}: ${stageIn(world).title}`;
}

export function Paused({ run }: { run: Run }): VNode {
  const { game, store } = useApp();
  const { world } = run;
  const { upgrades } = world.player;
  const { open } = useMenus();
  return (
    <Screen
      title={titleOf(world)}
      onBack={game.resume}
      stage={
        <>
          <Banner text="Paused" />
          {upgrades.length > 0 && (
            <div class="race-summary">
              <Build upgrades={upgrades} />
            </div>
          )}
        </>
      }
    >
      <Item label="Resume" icon={<Glyph name="right" />} detail={whereabouts(world)} onSelect={game.resume} />
      {MODE_RULES[world.mode].practice && <XrayToggle />}
      <Tiles columns={4}>
        <Item label="Restart" icon={<Glyph name="plane" />} onSelect={game.restart} />
        <Item label="Settings" icon={<Glyph name="gear" />} onSelect={() => open(<SettingsMenu />)} />
        <Item label="Field guide" icon={<Glyph name="book" />} onSelect={() => open(<Guide />)} />
        <Item label="Help" icon={<Glyph name="help" />} onSelect={() => open(<Help />)} />
      </Tiles>
      <Item
        label="Quit"
        icon={<Glyph name="disk" />}
        detail={AFTER_QUITTING[storageOf(store, run)]}
        onSelect={game.quit}
      />
    </Screen>
  );
}

function termsOfContinue(world: World): string {
  const score = formatNumber(scoreAfterContinue(world));
  if (continuesAtBoss(world)) return `Start the boss again with ${score} points.`;
  return world.continuePoint.wave === 0
    ? `Start stage ${world.stage} again with ${score} points.`
    : `Go back to the last checkpoint with ${score} points.`;
}

export function ContinueOffer({ run }: { run: Run }): VNode {
  const { game } = useApp();
  const { world, toBeat } = run;
  const isAhead = toBeat !== null && world.score > toBeat;
  const target = toBeat === null ? "" : ` To beat: ${formatNumber(toBeat)}.`;
  return (
    <Screen
      title={titleOf(world)}
      onBack={game.quit}
      stage={
        <>
          <Banner text="Fly on?" below={challengeVerdict(run)} />
          <Downfall world={world} />
        </>
      }
    >
      <Item
        label="Continue"
        icon={<Glyph name="plane" />}
        detail={`${termsOfContinue(world)} ${MAX_CONTINUES - world.continues} left.${target}`}
        onSelect={game.useContinue}
      />
      <Item
        label="End the run"
        icon={<Glyph name="flag" />}
        detail={`Finish with ${formatNumber(world.score)}${isAhead ? ", and win the challenge" : ""}`}
        first={isAhead}
        onSelect={game.giveUp}
      />
    </Screen>
  );
}
