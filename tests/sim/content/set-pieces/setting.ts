/** Flies one of a stage's waves alone, over that stage's ground. */
import { createWorld } from "softkey-squadron";
import { STAGES } from "../../../../src/sim/content/index.ts";
import { damage } from "../../../../src/sim/enemies/damage.ts";
import { ticks } from "../../../../src/sim/field.ts";
import { ofType, play, STILL } from "../../play.ts";

/** Only the `kinds` named take part, so that nothing else stops a shot. The plane cannot be lost. */
export function startWave(name, kinds, options = {}) {
  const index = STAGES.findIndex(({ waves }) => waves.some((wave) => wave.name === name));
  const wave = STAGES[index].waves.find((each) => each.name === name);
  const scene = { ...wave, squadrons: wave.squadrons.filter(({ enemy }) => kinds.includes(enemy)) };
  const world = createWorld({
    seed: 1,
    level: "normal",
    adaptive: false,
    stage: index + 1,
    scene,
    ...options,
  });
  Object.assign(world.player, { hp: 1000, maxHp: 1000 });
  return world;
}

export const every = (world, kind) => world.enemies.filter((enemy) => enemy.kind === kind);

/** Waits, without firing, until one of a kind is `depth` px down the screen. */
export function waitFor(world, kind, depth = 30) {
  const found = () => every(world, kind).find(({ y }) => y >= depth);
  play(world, STILL, found);
  return found();
}

export const wait = (world, seconds) => play(world, STILL, ticks(seconds));

export const destroy = (world, ...enemies) => {
  for (const enemy of enemies) damage(world, enemy, enemy.hp);
};

/** Keeps the plane at a point, which may move, and fires. */
export const holding =
  (where, fire = true) =>
  ({ player }) => ({ ...STILL, dx: where().x - player.x, dy: where().y - player.y, fire });

export const firingUnder = (enemy) => holding(() => ({ x: enemy.x, y: enemy.y + 110 }));

export const strikers = (events) => ofType(events, "struck").map(({ by }) => by);
