/** The battles that the golden replays fly, and the digest of their play. It reads only what a player could see. */
import { createHash, hash as hashOf } from "node:crypto";
import { createWorld, step } from "../../src/sim/index.ts";

const PLANES = ["kestrel", "needle", "bison", "swift", "manta", "hydra"];
const MODULE_PAIRS = [
  ["magnet", "tailgun"],
  ["armour", "shotgun"],
  ["overdrive", "capacitor"],
  ["failsafe", "salvage"],
  ["tripod", "escort"],
];
const TWISTS = `crosswind narrows blackout ring sniper swivel mirror tailgun bombardier glass revenge ricochet
  lodestone rammers minefield`.split(/\s+/);

/** A short battle for each of the things named, over the stages in turn. */
const eachOf = (group, things, optionsFor) =>
  Object.fromEntries(
    things.map((thing, index) => [
      [group, thing].flat().join("-"),
      {
        seed: 10 + index,
        level: "hard",
        stage: 1 + (index % 5),
        restless: true,
        ...optionsFor(thing, index),
      },
    ]),
  );

/** A battle with no `ticks` is flown to its end. */
export const BATTLES = {
  campaign: { seed: 1, level: "normal" },
  "easy-boss": { seed: 2, level: "easy", mode: "practice", stage: 1, boss: true, plane: "needle" },
  "hard-city": { seed: 3, level: "hard", stage: 3, plane: "bison", ticks: 4000 },
  "ace-last-boss": { seed: 4, level: "ace", stage: 5, boss: true, plane: "needle", ticks: 3000 },
  endless: { seed: 5, level: "hard", mode: "endless", stage: 4, plane: "bison", ticks: 4000 },
  "arms-race": { seed: 9, level: "normal", mode: "arms-race", plane: "swift", ticks: 9000 },
  daily: { seed: 20270301, level: "normal", mode: "daily", ticks: 3000 },
  mission: { seed: 6, level: "normal", mode: "mission", stage: 2, plane: "swift", restless: true },
  rush: { seed: 7, level: "normal", mode: "rush", plane: "hydra", ticks: 8000 },
  loop: { seed: 8, level: "normal", mode: "loop", plane: "manta", restless: true, ticks: 5000 },
  ...eachOf("plane", PLANES, (plane) => ({ plane, ticks: 2400 })),
  ...eachOf("modules", MODULE_PAIRS, (modules, index) => ({ modules, plane: PLANES[index], ticks: 3600 })),
  ...eachOf("twist", TWISTS, (twist, index) => ({
    mode: "daily",
    level: "normal",
    twist,
    plane: PLANES[index % PLANES.length],
    ticks: 1500,
  })),
};

/** Lines up under the oldest enemy in sight, weaving. It is not one of the pilots, so they can change freely. */
function inputFor({ tick, player, enemies }) {
  const zigzag = (period) => Math.abs((tick % period) / period - 0.5) * 4 - 1;
  const target = enemies.find(({ y }) => y > 20 && y < player.y);
  const towards = (gap) => Math.max(-3, Math.min(3, gap));
  return {
    dx: towards((target?.x ?? 120) + 24 * zigzag(170) - player.x),
    dy: towards(310 + 60 * zigzag(730) - player.y),
    fire: tick % 600 < 540,
    bomb: tick % 1900 === 1899,
  };
}

/** Also holds still, flicks sideways and pushes up close, which is how tricks and some modules are worked. */
function restlessInputFor(world) {
  const input = inputFor(world);
  const beat = world.tick % 500;
  if (beat < 110) return { ...input, dx: 0, dy: 0 };
  if (beat < 116) return { ...input, dx: world.player.x < 120 ? 7 : -7 };
  return { ...input, dy: beat > 300 && beat < 370 ? -3 : input.dy, bomb: world.tick % 900 === 899 };
}

const playOf = ({ status, stage, score, threat, player, enemies, bullets, pickups }) =>
  JSON.stringify([
    [status, stage, score, threat, player.x, player.y, player.hp, player.lives, player.hits, player.power],
    enemies.map(({ kind, state, x, y, hp, tell }) => [kind, state, x, y, hp, tell]),
    bullets.map(({ x, y, vx, vy }) => [x, y, vx, vy]),
    pickups.map(({ x, y }) => [x, y]),
  ]);

/** How often the whole world is hashed, to tell whether a stored one would still fit the code. */
const LAYOUT_TICKS = 120;

/**
 * Flies a battle. The digest has one character for each tick, from a hash of all the play so far. One character
 * in 64 matches by chance, so a difference is now and then placed a tick late, but it is never missed for long.
 */
export function replay({ ticks = Number.POSITIVE_INFINITY, restless = false, ...options }) {
  const world = createWorld(options);
  world.player.lives = 99;
  const kinds = new Set();
  let hash = "";
  let digest = "";
  const layout = createHash("md5");
  while (world.status === "playing" && world.tick < ticks) {
    step(world, (restless ? restlessInputFor : inputFor)(world));
    for (const { kind } of world.enemies) kinds.add(kind);
    hash = hashOf("md5", hash + playOf(world), "base64url");
    digest += hash[0];
    if (world.tick % LAYOUT_TICKS === 0) layout.update(JSON.stringify(world));
  }
  return { kinds, golden: { score: world.score, hash, digest }, layout: layout.digest("base64url") };
}

export const fileOf = (name) => new URL(`../fixtures/golden/${name}.json`, import.meta.url);

/** The first tick at which two digests differ, counting from 1. Null if they are the same. */
export function firstDifference(recorded, flown) {
  if (recorded === flown) return null;
  let index = 0;
  while (recorded[index] === flown[index]) index++;
  return index + 1;
}
