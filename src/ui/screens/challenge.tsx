/** Racing another run: a challenge as it is sent, offered and judged, and the player's own ghost. */
import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { optionsForChallenge } from "../../app/run-options.ts";
import { challengeFrom } from "../../app/run-replay.ts";
import { alertsOpen, hasAlerts, isRace } from "../../career/arms-race.ts";
import { commaList, formatNumber, percent } from "../../i18n/format.ts";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { LEVEL_WORDS } from "../../i18n/names.ts";
import { challengeLink } from "../../platform/links.ts";
import { shareLink } from "../../platform/share.ts";
import type { Challenge } from "../../replay/challenge.ts";
import { isDated } from "../../replay/run-config.ts";
import { bestReplayOn, isCurrent } from "../../save/best-replays.ts";
import type { Board } from "../../save/save.ts";
import {
  dailyOf,
  dateOfSeed,
  MODULE_RULES,
  PLANE_RULES,
  RULES_VERSION,
  TWIST_RULES,
} from "../../sim/internal.ts";
import { useApp, useSetting } from "../context.ts";
import { battleName } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Logo } from "../kit/logo.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Facts, Item, Panel, Toggle } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Lettering } from "../kit/sprite.tsx";
import { CopyByHand } from "./copy-by-hand.tsx";

/** A link from the first release names no plane, so its battle is flown with the player's own. */
export function TermsOfBattle({ challenge }: { challenge: Challenge }): VNode {
  const { settings } = useApp().store.save;
  const daily = isDated(challenge) ? dailyOf(challenge.seed) : undefined;
  const { plane, modules, adaptive } = { ...settings, ...challenge, ...(daily && { ...daily, modules: [] }) };
  const { speed = 1 } = challenge;
  const facts: [string, string | undefined | false][] = [
    // Translators: The Daily's special rule.
    [t("Twist"), daily && t(TWIST_RULES[daily.twist].title)],
    [t("Alert"), hasAlerts(challenge.mode) && `${challenge.alert ?? 1}`],
    [t("Plane"), t(PLANE_RULES[plane].title)],
    [t("Modules"), commaList(modules.map((module) => t(MODULE_RULES[module].title)))],
    [t("Adaptation"), !daily && t(adaptive ? "On" : "Off")],
    // Translators: The slowed game speed that the challenger used.
    [t("Their assist"), speed < 1 && t("{percent} speed", { percent: percent(speed) })],
    [t("Your assist"), settings.speed < 1 && t("{percent} speed", { percent: percent(settings.speed) })],
  ];
  return <Facts facts={facts.filter(([, value]) => value)} />;
}

/** What a battle will not count for. */
export function OutOfTurnNote({ challenge }: { challenge: Challenge }): VNode | false {
  const { state, store } = useApp();
  const { alert = 1, level } = challenge;
  if (alert > alertsOpen(store.save, level))
    return (
      <p>
        {t("You have not opened this alert on {level}, so a win will earn no medal and open none.", {
          level: t(LEVEL_WORDS[level]),
        })}
      </p>
    );
  const isOtherDay = isDated(challenge) && dateOfSeed(challenge.seed) !== state.value.today;
  return isOtherDay && <p>{t("It is not today's Daily, so it will not count for your streak.")}</p>;
}

export function ChallengeOffer({ challenge }: { challenge: Challenge }): VNode {
  const { game, state } = useApp();
  return (
    <Screen title={t("1 new message")} onBack={() => state.change({ challenge: undefined })} stage={<Logo />}>
      <Panel title={t("You are challenged")}>
        <p>
          {t(
            challenge.rules === RULES_VERSION
              ? "{battle}. Fly the same battle, and beat this score."
              : "{battle}. This score was made under other rules, so the battle may differ.",
            { battle: battleName(challenge) },
          )}
        </p>
        <OutOfTurnNote challenge={challenge} />
        <Lettering text={formatNumber(challenge.score)} />
        <TermsOfBattle challenge={challenge} />
      </Panel>
      <Item
        label={t("Play")}
        icon={<Glyph name="envelope" />}
        detail={
          isRace(challenge.mode)
            ? t("The enemy will answer your own flying.")
            : challenge.ghost && t("Their ghost flies with you.")
        }
        first
        onSelect={() => game.request(optionsForChallenge(challenge))}
      />
    </Screen>
  );
}

export function challengeVerdict({ world: { score }, toBeat }: Run): string | undefined {
  if (toBeat === null) return undefined;
  if (score === toBeat) return t("The challenge is a dead heat");
  return score > toBeat
    ? t("Challenge beaten by {points}", { points: score - toBeat })
    : t("{points} short of the challenge", { points: toBeat - score });
}

export function ChallengeItem({ of }: { of(): Challenge | undefined }): VNode {
  const { state } = useApp();
  const { open } = useMenus();

  async function send(): Promise<void> {
    const challenge = of();
    if (!challenge)
      return state.change({ notice: msg("This run began under earlier rules, so no one else can fly it.") });
    const url = challengeLink(challenge, location.href);
    const boast = t("I scored {score} in Softkey Squadron ({battle}). Beat that!", {
      score: challenge.score,
      battle: battleName(challenge),
    });
    const shared = await shareLink(url, boast);
    if (shared === "copied")
      state.change({ notice: msg("The challenge link is copied. Paste it to a friend.") });
    if (shared === "failed") open(<CopyByHand title={t(msgIn("a noun", "Challenge"))} text={url} />);
  }

  // Translators: A tile. At most 9 letters a word.
  return <Item label={t(msgIn("a verb", "Challenge"))} icon={<Glyph name="envelope" />} onSelect={send} />;
}

export const ChallengeRunItem = ({ run }: { run: Run }): VNode => (
  <ChallengeItem of={() => challengeFrom(run)} />
);

/** It shows once the board has a ghost. */
export function GhostToggle({ board }: { board: Board }): VNode | undefined {
  const best = bestReplayOn(useApp().store.save, board);
  const setting = useSetting("ghost");
  return (
    best && (
      <Toggle
        label={t("Race ghost")}
        hint={t(
          isCurrent(best)
            ? "Your run of {score}, in the same battle."
            : "Your run of {score}, made under other rules.",
          { score: best.ghost.score },
        )}
        {...setting}
      />
    )
  );
}
