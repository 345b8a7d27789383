/**
 * The runs that the throttled page flies. The expert pilot flies each here first, on Ace and without bombs, and the
 * page repeats its inputs. So every round meets the very same moments, and no pilot thinks in the page.
 */
import assert from "node:assert/strict";
import { createPilot } from "../../../src/pilots/index.ts";
import { packInput, unpackInput } from "../../../src/replay/inputs.ts";
import { createWorld, step, ticks } from "../../../src/sim/internal.ts";

const MOMENT_TICKS = ticks(10);
/** Each seed drafts another build. */
const RACE_SEEDS = [1, 2, 3];

/** It has lives to spare. Unlike an immortal run, it is saved as it goes. */
function fly(mode, seed) {
  const world = createWorld({ mode, seed, level: "ace" });
  world.player.lives = 90;
  const flight = { start: JSON.stringify(world), steps: [], log: [] };
  const pilot = createPilot("expert", seed);
  while (world.status === "playing") {
    const { stage, score, scroll, progress, enemies, bullets, shots } = world;
    flight.log.push({
      stage,
      score,
      phase: progress.phase,
      isFighting: progress.phase === "boss" || (progress.phase === "waves" && progress.wave > 0),
      isSetPiece: progress.phase === "waves" && scroll < progress.heldUntil,
      isAttack: enemies.some(({ id, attack }) => id === world.bossId && attack),
      hostile: enemies.length + bullets.length,
      shots: shots.length,
    });
    const input = unpackInput(packInput({ ...pilot(world), fire: true, bomb: false }));
    flight.steps.push(input.dx, input.dy);
    step(world, input);
  }
  return flight;
}

/** The ten seconds of fighting with the largest mean crowd. A moment runs `from` one tick `to` another. */
function busiest({ log }, name, crowdIn, noun = "stage") {
  let found = { crowd: 0 };
  let total = 0;
  log.forEach((tick, to) => {
    const from = to - MOMENT_TICKS;
    total += crowdIn(tick) - (from < 0 ? 0 : crowdIn(log[from]));
    const crowd = total / MOMENT_TICKS;
    if (crowd > found.crowd && tick.isFighting && log[from]?.isFighting) found = { from, to, crowd };
  });
  assert(found.crowd > 0, `The pilot met no ${name}`);
  return { ...found, name: `The busiest ${name}, in ${noun} ${log[found.from].stage}` };
}

/** Each runs from a tally, through the next briefing, to the first wave. */
function changesIn({ log }, noun) {
  return log.flatMap(({ phase, stage }, from) => {
    if (phase !== "tally" || log[from - 1].phase === "tally") return [];
    const to = log.findIndex((tick) => tick.stage > stage && tick.isFighting);
    // The tick that begins the tally is the moment's first, and the one after the wave's is its last.
    return to < 0 ? [] : { name: `${noun} ${stage} to ${stage + 1}`, from: from - 1, to: to + 1 };
  });
}

const inOrder = (moments) => moments.toSorted((a, b) => a.from - b.from);

export function campaignFlight() {
  const flight = fly("campaign", 1);
  const changes = changesIn(flight, "Stage");
  const moments = inOrder([
    ...changes,
    busiest(flight, "set piece", ({ isSetPiece, hostile }) => (isSetPiece ? hostile : 0)),
    busiest(flight, "attack", ({ isAttack, hostile }) => (isAttack ? hostile : 0)),
  ]);
  return { ...flight, changes, moments };
}

/** The race that has the busiest build. Its last change of round has the most to save. */
export function raceFlight() {
  const races = RACE_SEEDS.map((seed) => {
    const flight = fly("arms-race", seed);
    const peak = busiest(flight, "Arms Race build", ({ hostile, shots }) => hostile + shots, "round");
    return { flight, peak };
  });
  const [{ flight, peak }] = races.toSorted((a, b) => b.peak.crowd - a.peak.crowd);
  return { ...flight, moments: inOrder([changesIn(flight, "Round").at(-1), peak]) };
}
