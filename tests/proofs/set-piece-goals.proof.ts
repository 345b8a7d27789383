/** Every goal of a set piece is within a player's reach, and no set piece can be sat out. */
import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { humanPilot, SKILLS } from "../../src/pilots/human.ts";
import { HEIGHT, range, STAGES } from "../../src/sim/internal.ts";
import { FIRE, play } from "../sim/play.ts";

const SEEDS = range(20).map((index) => index + 1);
const SEATS = [8, 60, 120, 180, 232].flatMap((x) => [60, 220, 385].map((y) => ({ x, y })));
/** What must be destroyed before a goal's own enemies can be. */
const FIRST = { meltdown: ["pump"] };

const SET_PIECES = STAGES.flatMap(({ waves }, index) =>
  waves.filter(({ place }) => place).map((scene) => ({ name: scene.name, scene, stage: index + 1 })),
);

/** Lines up under the lowest enemy that the goal needs. */
const towards =
  ({ feat, destroy }) =>
  ({ enemies }) => {
    const inView = enemies.filter(({ y }) => y > 0 && y < HEIGHT - 50).sort((one, other) => other.y - one.y);
    const lowest = (kinds) => inView.find(({ kind }) => kinds?.includes(kind));
    const target = lowest(FIRST[feat]) ?? lowest(destroy);
    return target && { x: target.x, y: Math.min(HEIGHT - 20, target.y + 110) };
  };

describe.each(SET_PIECES.filter(({ scene }) => scene.place.goals))("$name", ({ scene, stage }) => {
  test.each(scene.place.goals)("an expert who tries for $title can get it with no bomb", (goal) => {
    const gets = (seed) => {
      const world = createWorld({ seed, level: "normal", adaptive: false, stage, scene });
      world.player.bombs = 0;
      const isMet = () => goal.feat in world.tally.feats;
      play(world, humanPilot(SKILLS.expert, seed, towards(goal)), isMet);
      return isMet();
    };
    expect(SEEDS.some(gets)).toBe(true);
  });
});

test.each(SET_PIECES.filter(({ stage, scene }) => stage >= 3 && scene.place.title))(
  "no seat is safe in $name",
  ({ scene, stage }) => {
    const isHurt = (seat, seed) => {
      const world = createWorld({ seed, level: "normal", adaptive: false, stage, scene });
      Object.assign(world.player, seat);
      play(world, FIRE, ({ player }) => player.hits > 0);
      return world.player.hits > 0;
    };
    expect(SEATS.filter((seat) => !SEEDS.slice(0, 3).some((seed) => isHurt(seat, seed)))).toEqual([]);
  },
);
