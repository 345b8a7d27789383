/** Chooses moments of play at random, and in each a few things for a fresh reader to name. */
import { createPilot } from "../../src/pilots/index.ts";
import {
  allyAt,
  between,
  copyWorld,
  createWorld,
  distance,
  HEIGHT,
  isBoss,
  kindIn,
  type Point,
  type Rng,
  STAGES,
  step,
  ticks,
  WIDTH,
  type World,
} from "../../src/sim/internal.ts";

export interface Thing extends Point {
  answer: "enemy" | "bullet" | "loot" | "scenery";
  /** Its kind, shape or supply. */
  what: string;
}

const FRAMES = { aStage: 6, armsRace: 10 };
/** Smoke and explosions gather for this long before a frame is taken. */
const RUN_UP_TICKS = ticks(0.6);
const MEAN_TICKS_BETWEEN_CANDIDATES = ticks(2);
const THINGS_A_FRAME = 4;
/** A marker fits inside these edges, clear of the HUD. */
const CLEAR = { left: 16, right: WIDTH - 16, top: 56, bottom: HEIGHT - 36 };
/** In px: between two markers, between a marked thing and one of another class, and round a spot of bare ground. */
const APART = { markers: 40, classes: 12, ground: 22 };
/** A ground feature is the busiest of so many bare spots. */
const GROUND_SPOTS = 12;

function shuffled<Item>(rng: Rng, items: Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: between(rng, 0, 1) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** The worlds that lead up to a frame, from one that is a little earlier. */
function runUp(world: World): World[] {
  const pilot = createPilot("regular", world.seed);
  return Array.from({ length: RUN_UP_TICKS }, () => {
    step(world, pilot(world));
    return copyWorld(world);
  });
}

/** Moments from a whole run by the regular pilot, who cannot be hurt, in a random order. */
function candidates(rng: Rng, mode: "campaign" | "arms-race", seed: number): World[] {
  const world = createWorld({ seed, mode, level: "normal", debug: { immortal: true } });
  const pilot = createPilot("regular", seed);
  const found: World[] = [];
  while (world.status === "playing") {
    step(world, pilot(world));
    if (between(rng, 0, MEAN_TICKS_BETWEEN_CANDIDATES) < 1) found.push(copyWorld(world));
  }
  return shuffled(rng, found);
}

/** The run-ups of the first so many moments that are worth marking. */
function fights(moments: World[], count: number): World[][] {
  const found: World[][] = [];
  for (const moment of moments) {
    const worlds = runUp(moment);
    if (isWorthMarking(worlds.at(-1) as World)) found.push(worlds);
    if (found.length === count) return found;
  }
  throw new Error(`Only ${found.length} of ${count} frames were found. Try another seed.`);
}

/** For each frame, the worlds that lead up to it. */
export function randomMoments(rng: Rng, seed: number): World[][] {
  const campaign = candidates(rng, "campaign", seed);
  return shuffled(rng, [
    ...STAGES.flatMap((_, index) =>
      fights(
        campaign.filter(({ stage }) => stage === index + 1),
        FRAMES.aStage,
      ),
    ),
    ...fights(candidates(rng, "arms-race", seed), FRAMES.armsRace),
  ]);
}

const thingsIn = (world: World): Thing[] => [
  // A cache is meant to be overlooked.
  ...world.enemies
    .filter(({ kind }) => kind !== "cache")
    .map(({ x, y, kind }): Thing => ({ x, y, answer: "enemy", what: kind })),
  ...world.bullets.map(({ x, y, shape }): Thing => ({ x, y, answer: "bullet", what: shape })),
  ...world.pickups.map(({ x, y, supply }): Thing => ({ x, y, answer: "loot", what: supply })),
  // Most ships leave nothing to see.
  ...world.wrecks
    .filter(({ kind }) => kindIn(world, kind).layer === "land")
    .map(
      ({ x, distance: along }): Thing => ({ x, y: world.scroll - along, answer: "scenery", what: "wreck" }),
    ),
];

/** The things on which a marker could mean nothing else. */
function markable(world: World): Thing[] {
  const things = thingsIn(world);
  return things.filter(
    (thing) =>
      thing.x >= CLEAR.left &&
      thing.x <= CLEAR.right &&
      thing.y >= CLEAR.top &&
      thing.y <= CLEAR.bottom &&
      distance(thing, world.player) > APART.ground &&
      things.every((other) => other.answer === thing.answer || distance(thing, other) > APART.classes),
  );
}

/** Whether a frame has things to mark besides the ground, and no draft's cards over them. */
function isWorthMarking(world: World): boolean {
  const things = markable(world);
  const isSpread = things.some((one) => things.some((other) => distance(one, other) > 2 * APART.markers));
  return world.offers.length === 0 && things.length >= THINGS_A_FRAME && isSpread;
}

/** Takes a thing of each class in turn from the last of `worlds`. `busyness` rates a spot of the frame's picture. */
export function chooseThings(rng: Rng, worlds: World[], busyness: (spot: Point) => number): Thing[] {
  const world = worlds.at(-1) as World;
  const things = thingsIn(world);
  const explosions = worlds.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === "kill" ? event : [])),
  );
  const { player, shots, enemies, rescues } = world;
  const ally = allyAt(world, world.tick);
  const tails = shots.map(({ x, y }) => ({ x, y: y + 1.5 * APART.ground }));
  const isBare = (spot: Point): boolean =>
    [...player.wingmen, ...shots, ...tails, ...rescues, ...explosions, ...things].every(
      (each) => distance(each, spot) > APART.ground,
    ) &&
    [player, ally].every((plane) => !plane || distance(plane, spot) > 2 * APART.ground) &&
    enemies.every((enemy) => {
      const { halfWidth, halfHeight } = kindIn(world, enemy.kind);
      const reach = APART.ground + (isBoss(kindIn(world, enemy.kind)) ? APART.ground : 0);
      return (
        Math.abs(spot.x - enemy.x) > halfWidth + reach || Math.abs(spot.y - enemy.y) > halfHeight + reach
      );
    });
  const ground = Array.from(
    { length: 10 * GROUND_SPOTS },
    (): Thing => ({
      x: between(rng, CLEAR.left, CLEAR.right),
      y: between(rng, CLEAR.top, CLEAR.bottom),
      answer: "scenery",
      what: "ground",
    }),
  )
    .filter(isBare)
    .slice(0, GROUND_SPOTS)
    .sort((a, b) => busyness(b) - busyness(a));
  const pool = shuffled(rng, [...markable(world), ...ground.slice(0, 1)]);

  const chosen: Thing[] = [];
  while (chosen.length < THINGS_A_FRAME) {
    const open = pool.filter((thing) => chosen.every((other) => distance(thing, other) > APART.markers));
    const next = open.find(({ answer }) => chosen.every((other) => other.answer !== answer)) ?? open[0];
    if (!next) break;
    chosen.push(next);
  }
  return shuffled(rng, chosen);
}
