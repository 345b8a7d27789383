import { ticks } from "../../field.ts";
import { retain } from "../../math/lists.ts";
import type { Enemy } from "../../world.ts";
import { burnSteadily } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";

/** Its damage is for each second, and each pick. */
const BURN = { ticks: ticks(3), damage: 0.021 };

/** The enemies that it is on, and the tick at which it wears off each. */
type Coats = { id: number; until: number }[];

const isCoated = (coats: Coats, enemy: Enemy): boolean => coats.some(({ id }) => id === enemy.id);

export const acid: UpgradeDefinition<{ coats: Coats }> = {
  title: "Acid",
  summary: "What you hit goes on burning.",
  icon: `
    .....#.....
    .....#.....
    ....###....
    ....###....
    ...#####...
    ..##.####..
    ..#.#####..
    ..#######..
    ...#####...
    ...........
    ##.#.#.#.##`,
  deck: 2,
  most: 3,
  fitted: () => ({ coats: [] }),
  fired(_world, _memory, shot) {
    shot.corrodes = true;
  },
  hit({ tick }, { coats }, { corrodes }, { id }) {
    if (!corrodes) return;
    retain(coats, (coat) => coat.id !== id);
    coats.push({ id, until: tick + BURN.ticks });
  },
  update(world, { coats, picks }) {
    retain(coats, ({ until }) => until > world.tick);
    burnSteadily(world, BURN.damage * picks, (enemy) => isCoated(coats, enemy));
  },
  marks: ({ enemies }, { coats, picks }) => [
    { type: "things", look: "acid", at: enemies.filter((enemy) => isCoated(coats, enemy)), scale: picks },
  ],
};
