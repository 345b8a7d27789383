import { earnsSpareLife } from "./director/mercy.ts";
import { modeOf } from "./game-content.ts";
import { updateMedals } from "./medals.ts";
import { award, awardLife } from "./player/score.ts";
import type { Tally, World } from "./world.ts";

const CLEAR_POINTS = 5000;
const MEDAL_POINTS = 5000;
const BOMB_POINTS = 1000;

export const createTally = (stage: number): Tally => ({
  stage,
  enemies: 0,
  kills: 0,
  nearMisses: 0,
  hits: 0,
  deaths: 0,
  bestChain: 0,
  feats: {},
  bonus: 0,
  medals: [],
  partial: false,
});

/** The figures of each stage of a run, the one being flown included. */
export const talliesOf = ({ cleared, tally }: World): Tally[] => [
  ...cleared.filter(({ stage }) => stage !== tally.stage),
  tally,
];

/** Repairs the plane and pays for a stage. A boss that was outlasted rather than shot down pays nothing. */
export function closeTally(world: World): void {
  const { tally, player, progress } = world;
  world.bullets.length = 0;
  player.hp = player.maxHp;
  if (progress.bossDown) {
    updateMedals(world, true);
    tally.bonus = award(
      world,
      CLEAR_POINTS + tally.medals.length * MEDAL_POINTS + player.bombs * BOMB_POINTS,
    );
    if (modeOf(world).stages !== "one" && earnsSpareLife(world)) awardLife(world);
  }
  world.cleared.push({ ...tally });
}
