/** The two screens from which a run can go on. */

import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { type RunStorage, storageOf } from "../../app/run-storage.ts";
import { plural, t } from "../../i18n/index.ts";
import {
  continuesAtBoss,
  MAX_CONTINUES,
  MODE_RULES,
  msgTable,
  type Phrase,
  scoreAfterContinue,
  TWIST_RULES,
  type World,
} from "../../sim/internal.ts";
import { Downfall } from "../career/downfall.tsx";
import { useApp } from "../context.ts";
import { stageTitleOf, titleOf } from "../format.ts";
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

const AFTER_QUITTING: Record<RunStorage, string> = msgTable({
  stored: "Your run is kept for later",
  unsaved: "Cannot save: closing the game loses the run",
  replaced: "Another run is kept in its place",
  ended: "This run has ended in another tab",
  never: "Practice is not kept",
});

function whereabouts(world: World): string {
  const { twist, race, stage } = world;
  if (twist) return t(TWIST_RULES[twist].rule);
  const title = stageTitleOf(world);
  return race
    ? t("Round {round}: {title}", { round: stage, title })
    : t("Stage {stage}: {title}", { stage, title });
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
          <Banner text={t("Paused")} />
          {upgrades.length > 0 && (
            <div class="race-summary">
              <Build upgrades={upgrades} />
            </div>
          )}
        </>
      }
    >
      <Item
        label={t("Resume")}
        icon={<Glyph name="right" />}
        detail={whereabouts(world)}
        onSelect={game.resume}
      />
      {MODE_RULES[world.mode].practice && <XrayToggle />}
      <Tiles columns={4}>
        {/* Translators: A tile. At most 9 letters a word. */}
        <Item label={t("Restart")} icon={<Glyph name="plane" />} onSelect={game.restart} />
        {/* Translators: A tile. At most 9 letters a word. */}
        <Item label={t("Settings")} icon={<Glyph name="gear" />} onSelect={() => open(<SettingsMenu />)} />
        {/* Translators: A tile. At most 9 letters a word. */}
        <Item label={t("Field guide")} icon={<Glyph name="book" />} onSelect={() => open(<Guide />)} />
        <Item label={t("Help")} icon={<Glyph name="help" />} onSelect={() => open(<Help />)} />
      </Tiles>
      <Item
        label={t("Quit")}
        icon={<Glyph name="disk" />}
        detail={t(AFTER_QUITTING[storageOf(store, run)])}
        onSelect={game.quit}
      />
    </Screen>
  );
}

function termsOfContinue(world: World): Phrase {
  const score = scoreAfterContinue(world);
  if (continuesAtBoss(world))
    return plural(score, "Start the boss again with # point.", "Start the boss again with # points.");
  return world.continuePoint.wave === 0
    ? plural(score, "Start stage {stage} again with # point.", "Start stage {stage} again with # points.", {
        stage: world.stage,
      })
    : plural(
        score,
        "Go back to the last checkpoint with # point.",
        "Go back to the last checkpoint with # points.",
      );
}

export function ContinueOffer({ run }: { run: Run }): VNode {
  const { game } = useApp();
  const { world, toBeat } = run;
  const isAhead = toBeat !== null && world.score > toBeat;
  const terms = [
    t(termsOfContinue(world)),
    // Translators: How many continues the player has.
    t(plural(MAX_CONTINUES - world.continues, "# left.", "# left.")),
    ...(toBeat === null ? [] : [t("To beat: {score}.", { score: toBeat })]),
  ];
  return (
    <Screen
      title={titleOf(world)}
      onBack={game.quit}
      stage={
        <>
          {/* Translators: A banner in large capitals, which offers a continue. */}
          <Banner text={t("Fly on?")} below={challengeVerdict(run)} />
          <Downfall world={world} />
        </>
      }
    >
      <Item
        label={t("Continue")}
        icon={<Glyph name="plane" />}
        detail={terms.join(" ")}
        onSelect={game.useContinue}
      />
      <Item
        label={t("End the run")}
        icon={<Glyph name="flag" />}
        detail={t(isAhead ? "Finish with {score}, and win the challenge" : "Finish with {score}", {
          score: world.score,
        })}
        first={isAhead}
        onSelect={game.giveUp}
      />
    </Screen>
  );
}
