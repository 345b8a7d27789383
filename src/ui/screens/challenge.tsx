/** Racing another run: a challenge as it is sent, offered and judged, and the player's own ghost. */
import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { optionsForChallenge } from "../../app/run-options.ts";
import { challengeFrom } from "../../app/run-replay.ts";
import { alertsOpen, hasAlerts, isRace } from "../../career/arms-race.ts";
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
import { battleName, formatNumber, percent } from "../format.ts";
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
    ["Twist", daily && TWIST_RULES[daily.twist].title],
    ["Alert", hasAlerts(challenge.mode) && `${challenge.alert ?? 1}`],
    ["Plane", PLANE_RULES[plane].title],
    ["Modules", modules.map((module) => MODULE_RULES[module].title).join(", ")],
    ["Adaptation", !daily && (adaptive ? "On" : "Off")],
    ["Their assist", speed < 1 && `${percent(speed)} speed`],
    ["Your assist", settings.speed < 1 && `${percent(settings.speed)} speed`],
  ];
  return <Facts facts={facts.filter(([, value]) => value)} />;
}

/** What a battle will not count for. */
export function OutOfTurnNote({ challenge }: { challenge: Challenge }): VNode | false {
  const { state, store } = useApp();
  const { alert = 1, level } = challenge;
  if (alert > alertsOpen(store.save, level))
    return <p>You have not opened this alert on {level}, so a win will earn no medal and open none.</p>;
  const isOtherDay = isDated(challenge) && dateOfSeed(challenge.seed) !== state.value.today;
  return isOtherDay && <p>It is not today's Daily, so it will not count for your streak.</p>;
}

export function ChallengeOffer({ challenge }: { challenge: Challenge }): VNode {
  const { game, state } = useApp();
  return (
    <Screen title="1 new message" onBack={() => state.change({ challenge: undefined })} stage={<Logo />}>
      <Panel title="You are challenged">
        <p>
          {battleName(challenge)}.{" "}
          {challenge.rules === RULES_VERSION
            ? "Fly the same battle, and beat this score."
            : "This score was made under other rules, so the battle may differ."}
        </p>
        <OutOfTurnNote challenge={challenge} />
        <Lettering text={formatNumber(challenge.score)} />
        <TermsOfBattle challenge={challenge} />
      </Panel>
      <Item
        label="Play"
        icon={<Glyph name="envelope" />}
        detail={
          isRace(challenge.mode)
            ? "The enemy will answer your own flying."
            : challenge.ghost && "Their ghost flies with you."
        }
        first
        onSelect={() => game.request(optionsForChallenge(challenge))}
      />
    </Screen>
  );
}

export function challengeVerdict({ world: { score }, toBeat }: Run): string | undefined {
  if (toBeat === null) return undefined;
  if (score === toBeat) return "The challenge is a dead heat";
  return score > toBeat
    ? `Challenge beaten by ${formatNumber(score - toBeat)}`
    : `${formatNumber(toBeat - score)} short of the challenge`;
}

export function ChallengeItem({ of }: { of(): Challenge | undefined }): VNode {
  const { state } = useApp();
  const { open } = useMenus();

  async function send(): Promise<void> {
    const challenge = of();
    if (!challenge)
      return state.change({ notice: "This run began under earlier rules, so no one else can fly it." });
    const url = challengeLink(challenge, location.href);
    const boast = `I scored ${formatNumber(challenge.score)} in Softkey Squadron (${battleName(challenge)}). Beat that!`;
    const shared = await shareLink(url, boast);
    if (shared === "copied") state.change({ notice: "The challenge link is copied. Paste it to a friend." });
    if (shared === "failed") open(<CopyByHand title="Challenge" text={url} />);
  }

  return <Item label="Challenge" icon={<Glyph name="envelope" />} onSelect={send} />;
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
        label="Race ghost"
        hint={
          isCurrent(best)
            ? `Your run of ${formatNumber(best.ghost.score)}, in the same battle.`
            : `Your run of ${formatNumber(best.ghost.score)}, made under other rules.`
        }
        {...setting}
      />
    )
  );
}
