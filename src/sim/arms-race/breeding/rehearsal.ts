/**
 * Flies a design against a model of the player: a plane that retraces a stretch of the last round, and shoots at what
 * is over the parts of the screen that the player uses. The enemies are the real ones, in a sky of their own.
 */
import { BULLET_RADIUS } from "../../bullets/update.ts";
import { createDirector } from "../../director/threat.ts";
import { updateEnemies } from "../../enemies/update.ts";
import { onField, perTick, ticks, WIDTH } from "../../field.ts";
import { attachContent, contentIn } from "../../game-content.ts";
import { best, range, retain } from "../../math/lists.ts";
import { createRng } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { isTarget } from "../../player/shots.ts";
import { launchWave, updateArrivals } from "../../waves/launch.ts";
import type { Squadron } from "../../waves/wave.ts";
import type { Enemy, World } from "../../world.ts";
import { raceOf } from "../race.ts";
import { placeAt, placesIn } from "./flying.ts";
import { feelPressure, PRESSURE_TICKS } from "./pressure.ts";

/** One flight of one design. It is plain data, so it can be put down after any tick. */
export interface Trial
  extends Pick<World, "enemies" | "bullets" | "beams" | "squadBoards" | "tick" | "random" | "nextId"> {
  arrivals: World["progress"]["arrivals"];
  /** How far into the track the model starts, in ticks. */
  from: number;
  pressure: number;
}

/** What the model does besides retrace the track. */
export interface Model {
  /** For each strip of the screen, how much of the player's fire goes up it, from 0 to 1. */
  coverage: number[];
  /** The damage that it does in a tick, under a strip that it covers fully. */
  damage: number;
}

const LONGEST_TRIAL = ticks(9);
const STRIP = 20;
/** Fire reaches this far to each side of the plane, in px. */
const FIRE_REACH = 30;
/** A strip that has the plane under it for this share of the time is covered fully. */
const FULL_COVER = 0.3;
/** The model's damage a second for each grade of armour, which stands for the plane that a round is met in. */
const DAMAGE_A_GRADE = 22;

export function modelOf(track: readonly number[], armour: number): Model {
  const places = placesIn(track);
  const coverage = range(WIDTH / STRIP).map((strip) => {
    const under = places.filter(({ x }) => Math.abs(x - (strip + 0.5) * STRIP) <= FIRE_REACH);
    return Math.min(1, under.length / places.length / FULL_COVER);
  });
  return { coverage, damage: perTick(DAMAGE_A_GRADE * armour) };
}

/** A world of the coming round that shares nothing that changes with the real one. Its threat stands still, so all trials are alike. */
function skyFor(world: World, trial: Trial): World {
  const { arrivals, from: _, pressure: __, ...own } = trial;
  const sky: World = {
    ...world,
    ...own,
    stage: raceOf(world).bredFor + 1,
    threat: world.director.start,
    shots: [],
    events: [],
    player: { ...world.player, respawnTicks: 0 },
    playStyle: { ...world.playStyle },
    progress: { ...world.progress, phase: "waves", arrivals, squads: [], goals: [] },
    tally: { ...world.tally },
    director: createDirector(world.director.start),
  };
  return attachContent(sky, contentIn(world));
}

/** Trials with the same `from` have the same luck, so they differ only by their designs. */
export function beginTrial(world: World, squadron: Squadron, from: number): Trial {
  const { random } = createRng(world.seed, from);
  const trial = {
    enemies: [],
    bullets: [],
    beams: [],
    squadBoards: [],
    arrivals: [],
    tick: 0,
    random,
    nextId: 2,
    from,
    pressure: 0,
  };
  const sky = skyFor(world, { ...trial, nextId: 1 });
  launchWave(sky, { name: "trial", squadrons: [squadron] }, sky);
  return trial;
}

export const isOver = ({ tick, enemies, bullets, arrivals }: Trial): boolean =>
  tick >= LONGEST_TRIAL || enemies.length + bullets.length + arrivals.length === 0;

/** Flies a trial on, for so many ticks at most, and gives the number that it took. */
export function rehearse(
  world: World,
  trial: Trial,
  track: readonly number[],
  model: Model,
  most: number,
): number {
  const sky = skyFor(world, trial);
  const started = trial.tick;
  while (trial.tick - started < most && !isOver(trial)) {
    sky.tick = ++trial.tick;
    retrace(sky, track, trial.from + trial.tick);
    updateArrivals(sky);
    updateEnemies(sky);
    shootBack(sky, model);
    moveBullets(sky);
    if (trial.tick % PRESSURE_TICKS === 0)
      feelPressure(sky, (amount) => {
        trial.pressure += amount;
      });
  }
  trial.random = sky.random;
  trial.nextId = sky.nextId;
  return trial.tick - started;
}

function retrace({ player, playStyle }: World, track: readonly number[], tick: number): void {
  const [before, now] = [placeAt(track, tick - 1), placeAt(track, tick)];
  player.x = now.x;
  player.y = now.y;
  player.vx = playStyle.vx = now.x - before.x;
  player.vy = playStyle.vy = now.y - before.y;
}

function shootBack({ enemies, player }: World, { coverage, damage }: Model): void {
  const coverOf = (enemy: Enemy): number =>
    isTarget(enemy) && enemy.y < player.y
      ? (coverage[clamp(Math.floor(enemy.x / STRIP), 0, coverage.length - 1)] as number)
      : 0;
  const target = best(enemies, coverOf);
  if (target) target.hp -= damage * coverOf(target);
  retain(enemies, ({ hp }) => hp > 0);
}

/** A bred gun's bullets only fly straight. */
function moveBullets({ bullets }: World): void {
  retain(bullets, (bullet) => {
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
    return onField(bullet, BULLET_RADIUS[bullet.shape]);
  });
}
