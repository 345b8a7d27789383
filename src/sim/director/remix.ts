/**
 * The second loop flies each stage's own waves over its own places, so its medals can still be won. The small planes
 * come in by other ways, and an enemy from another stage joins in.
 */
import { atSkill } from "../ai/parameter.ts";
import { isBoss } from "../enemies/roles.ts";
import { contentIn, kindIn, stageNumbered } from "../game-content.ts";
import { pick, type Rng } from "../math/random.ts";
import { comesOn, type Squadron, type Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";

const ENTRANCES: Partial<Squadron>[] = [
  { formation: "pincer", lane: 1, path: "arc" },
  { formation: "pincer", lane: 2, path: "loop" },
  { formation: "pincer", lane: 1, fromSide: 70, path: "sine" },
  { formation: "pincer", lane: 1, behind: true },
  { formation: "column", lane: 1, fromSide: 130, path: "zigzag" },
  { formation: "column", lane: 7, fromSide: 100, path: "sine" },
  { formation: "vee", lane: 4, path: "zigzag", chaserShare: [0.3, 0.8] },
  { formation: "line", lane: 4, spacing: 30, chaserShare: [0.4, 1] },
];

/** The most health that guests may have between them, for each stage: the guns start the loop weak again. */
const GUEST_HP_A_STAGE = 30;
const GUEST_SECONDS = [1, 3, 5];
const GUEST_LANES = [2, 3, 5, 6];

/** One that holds slots or is tuned is part of a set piece, and stays as it was written. */
function withNewEntrance(world: World, squadron: Squadron, rng: Rng): Squadron {
  const { at, enemy, count = 1, cargo, minThreat, maxThreat, minLevel, maxLevel, hold, tune } = squadron;
  const { role, layer } = kindIn(world, enemy);
  if (role !== "fodder" || layer !== "air" || count < 2 || hold !== undefined || tune) return squadron;
  return { at, enemy, count, cargo, minThreat, maxThreat, minLevel, maxLevel, ...pick(rng, ENTRANCES) };
}

/** The aircraft of other stages that bring no supplies, and that this stage's guns can deal with. One of each kind. */
function guestsFor(world: World): Squadron[] {
  const content = contentIn(world);
  const home = stageNumbered(content, world.stage);
  const fitting = content.stages
    .flatMap((stage) => (stage === home ? [] : stage.waves.flatMap(({ squadrons }) => squadrons)))
    .filter((squadron) => comesOn(squadron, world.level))
    .filter(({ enemy, count = 1 }) => {
      const { role, layer, hp } = kindIn(world, enemy);
      const isFighter = role === "regular" && layer === "air" && enemy !== content.supplier;
      return isFighter && atSkill(hp, 0) * count <= GUEST_HP_A_STAGE * world.stage;
    });
  return [...new Map(fitting.map(({ enemy, count }) => [enemy, { at: 0, enemy, count }])).values()];
}

export function remixWave(world: World, wave: Wave, rng: Rng): Wave {
  if (wave.squadrons.some(({ enemy }) => isBoss(kindIn(world, enemy)))) return wave;
  const squadrons = wave.squadrons.map((squadron) => withNewEntrance(world, squadron, rng));
  // One of a kind that is already here would be counted in the place's goals.
  const guests = guestsFor(world).filter((guest) => !squadrons.some(({ enemy }) => enemy === guest.enemy));
  if (guests.length > 0)
    squadrons.push({ ...pick(rng, guests), at: pick(rng, GUEST_SECONDS), lane: pick(rng, GUEST_LANES) });
  return { ...wave, squadrons };
}
