import type { ModuleDefinition } from "../hooks.ts";
import { isGunfire } from "../shots.ts";

/** How far ahead of the plane its shots keep their strength, in px, and the share that is left after each tick beyond. */
const RANGE = 115;
const FADE = 0.94;

export const shotgun: ModuleDefinition = {
  title: "Shotgun",
  summary: "Strong up close. Weak from afar.",
  icon: `
    #..#.#.#..#
    ...........
    .#..#.#..#.
    ...........
    ...#.#.#...
    ...........
    ...##.##...
    ...##.##...
    ...##.##...
    ...#####...
    ...#####...`,
  firepower: 1.6,
  shotsMoved({ shots, player }) {
    for (const shot of shots) {
      if (shot.y < player.y - RANGE && isGunfire(shot)) shot.damage *= FADE;
    }
  },
  marks: () => [{ type: "range", distance: RANGE }],
};
