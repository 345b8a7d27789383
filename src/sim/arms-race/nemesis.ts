/** The fittest design, and the pack that keeps it. */

import type { EnemyKind } from "../enemies/kind.ts";
import { PACK_LIMITS, PACK_VERSION, type Pack } from "../formats/pack.ts";
import { kindIn } from "../game-content.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import { allowanceOf, squadronOf } from "./breeding/budget.ts";
import type { Design } from "./breeding/genes.ts";
import { bossOf, nemesisNameOf, planeOf } from "./breeding/kinds.ts";
import { ancestryOf, titleOf } from "./breeding/lines.ts";
import { raceOf } from "./race.ts";
import { PLACE } from "./waves.ts";

/** The boss takes one of a pack's places for an enemy. */
const MOST_RELATIVES = PACK_LIMITS.enemies - 1;
/** The stage that a friend flies has the nemesis's squadron, and before it so many of its forebears. */
const FOREBEARS_FLOWN = 4;
/** A friend has no upgrades, so the pack has the armour that a plane with only full guns can get through. */
const FRIEND = { armour: 2, power: 8 };

export const fittestOf = (world: World): Design => raceOf(world).population[0] as Design;

/** The fittest design as a boss, whether or not it has been met. */
export const nemesisKindOf = (world: World): EnemyKind =>
  kindIn(world, nemesisNameOf(fittestOf(world), FRIEND.armour));

/** The design that the card between rounds shows. */
export function reportedDesign(world: World): Design {
  const { population, report } = raceOf(world);
  return population.find(({ id }) => id === report.design) ?? fittestOf(world);
}

const nameOf = ({ line, id }: Design): string => `${line.toLowerCase()}-${id}`;

/**
 * The fittest design of an Arms Race so far, as a pack. Its first wave is that design's squadron, and the rest are its
 * forebears', each with the budget that it had. Its stage flies up the family tree, to the nemesis as a boss.
 */
export function nemesisOf(world: World): Pack {
  const { race } = world;
  if (!race)
    throw new RangeError(`nemesisOf: expected a world of arms-race or endless, but got ${world.mode}`);
  const nemesis = fittestOf(world);
  const family = ancestryOf([nemesis], [...race.population, ...race.ancestors]).slice(0, MOST_RELATIVES);
  const waveOf = (design: Design): Wave => {
    const { budget } = allowanceOf(world, design === nemesis ? race.bredFor : design.round);
    const squadron = squadronOf(design, { budget, armour: FRIEND.armour });
    return { name: nameOf(design), place: { ...PLACE }, squadrons: [{ ...squadron, enemy: nameOf(design) }] };
  };
  const waves = family.map(waveOf);
  const title = titleOf(nemesis);
  return {
    version: PACK_VERSION,
    name: title,
    threat: world.director.start,
    enemies: [
      ...family.map((design) => ({
        ...planeOf(design, FRIEND.armour),
        name: nameOf(design),
        title: titleOf(design),
      })),
      { ...bossOf(nemesis, FRIEND.armour, nameOf(nemesis)), name: "nemesis" },
    ],
    waves,
    stages: [
      {
        title,
        briefing: "Bred against one pilot. Here come its forebears, and then the nemesis itself.",
        landscape: world.landscape,
        music: "race",
        power: FRIEND.power,
        untilClear: true,
        waves: family
          .slice(0, FOREBEARS_FLOWN + 1)
          .map(nameOf)
          .reverse(),
        boss: "nemesis",
      },
    ],
    family: family.map((design) => ({
      wave: nameOf(design),
      round: design.round,
      parents: family.filter(({ id }) => design.parents.includes(id)).map(nameOf),
    })),
  };
}
