/**
 * Finds the story's moments in what has just happened, and puts their lines on the radio. It only adds events, and knows
 * nothing of what a player has heard, so the story cannot change a battle.
 */
import { isTruce } from "../ai/truce.ts";
import { hasOwnContent } from "../built-in.ts";
import { fateOf } from "../content/rival/defeat.ts";
import type { GameEvent, Speech } from "../events.ts";
import { ticks } from "../field.ts";
import { modeOf, stageIn } from "../game-content.ts";
import { sum } from "../math/lists.ts";
import { featCount } from "../player/score.ts";
import { talliesOf } from "../tally.ts";
import type { Tally, World } from "../world.ts";
import { ASIDES, type Moment, STAGE_LINES } from "./script.ts";

/** How far into a stage's tally the first line comes, while the boss breaks up, and the answer to it. */
const CLEARED_AT = ticks(0.5);
const DEBRIEF_AT = ticks(4.5);
/** The wave of the first stage, from 1, at which the plane is remarked on. */
const PLANE_WAVE = 2;
/** These are said in a truce, and come before all else. */
const SCENES: Moment[] = ["beaten", "outclassed", "spared", "downed"];

const inRun = (world: World, figure: (tally: Tally) => number): number => sum(talliesOf(world).map(figure));

const wasSentAway = ({ enemies }: World, id: number): boolean =>
  enemies.some((each) => each.id === id && each.dismissed);

function waveMoment(world: World, name: string): Moment | undefined {
  const { progress, tally, player, stage } = world;
  const fate = fateOf(world);
  if (name === "reactor-core" && fate) return fate === "spared" ? "afterSpared" : "afterDowned";
  if (progress.phase !== "waves") return undefined;
  // Only a continue comes to a stage's first wave with lives already lost in it.
  if (progress.wave === 1) return tally.deaths > 0 ? "continued" : "opening";
  if (stage === 1 && progress.wave === PLANE_WAVE) return player.plane;
  return undefined;
}

function bossMoment(world: World, boss: string): Moment | undefined {
  const { player, continues, stage } = world;
  const fate = fateOf(world);
  // A continue comes to a boss with a plane that has just been replaced.
  if (continues > 0 && player.invulnerableTicks > 0) return "continued";
  if (boss === "overlord" && fate) return fate === "spared" ? "ally" : "mimic";
  return stage === 2 && player.hits === 0 ? "unhurt" : undefined;
}

/** Only Vixen's defeat stops the fight. */
function duelMoment(world: World): Moment | undefined {
  if (!isTruce(world)) return undefined;
  return world.stage === 1 && world.player.hits === 0 ? "outclassed" : "beaten";
}

function momentOf(event: GameEvent, world: World): Moment | undefined {
  const { player, tally } = world;
  switch (event.type) {
    case "wave":
      return waveMoment(world, event.name);
    case "branchTaken":
      return event.side;
    case "state":
      // She has run out of time, which in the last duel is a defeat too.
      return event.kind === "rival" && event.to === "leave" && !wasSentAway(world, event.id)
        ? duelMoment(world)
        : undefined;
    case "kill":
      if (event.kind === "rival") return "downed";
      return event.kind === stageIn(world).midboss ? "midway" : undefined;
    case "transform":
      return event.kind === "overlord" && event.form === 2 ? "unmasked" : undefined;
    case "warning":
      return bossMoment(world, event.boss);
    case "bonus": {
      if (event.bonus === "drivenOff") return duelMoment(world);
      if (event.bonus !== "feat") return undefined;
      if (event.name === "spared") return "spared";
      const rescues = event.name === "rescue" ? inRun(world, (each) => featCount(each, "rescue")) : 0;
      return rescues === 1 ? "rescue" : rescues === 3 ? "thirdRescue" : undefined;
    }
    case "medal":
      return world.progress.phase !== "tally" && tally.medals.length === 1 ? "medal" : undefined;
    case "respawn":
      if (inRun(world, ({ deaths }) => deaths) === 1) return "death";
      return player.lives === 1 && world.continues === 0 ? "lastLife" : undefined;
    default:
      return undefined;
  }
}

function speak(world: World, moment: Moment): void {
  const own = STAGE_LINES[world.stage - 1]?.[moment];
  const line = own ?? ASIDES[moment];
  if (!line) return;
  const priority: Speech["priority"] = SCENES.includes(moment) ? "scene" : own ? "story" : "aside";
  world.events.push({ type: "radio", ...line, once: own ? `${world.stage}-${moment}` : moment, priority });
}

/** Only the game's own stages have a story, in a mode that ends one. */
export function narrate(world: World): void {
  if (!modeOf(world).endings || hasOwnContent(world)) return;
  for (const event of world.events) {
    const moment = momentOf(event, world);
    if (moment) speak(world, moment);
  }
  const { phase, elapsed, bossDown } = world.progress;
  if (phase !== "tally" || !bossDown) return;
  if (elapsed === CLEARED_AT) speak(world, "cleared");
  if (elapsed === DEBRIEF_AT) speak(world, "debrief");
}
