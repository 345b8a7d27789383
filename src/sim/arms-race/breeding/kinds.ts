/** The kinds that designs are flown as. A kind's name says all that it is made from, so a world need hold only the name. */
import type { EnemyKind } from "../../enemies/kind.ts";
import { buildKind } from "../../formats/build-kind.ts";
import type { PackEnemy, PackNode } from "../../formats/pack.ts";
import type { Design } from "./genes.ts";
import { titleOf } from "./lines.ts";
import { AIMS, GUN_NAMES, GUNS, MIND_NAMES, MINDS } from "./parts.ts";

/** The genes that make a kind. The rest are its squadron's. */
type Build = Pick<Design, "mind" | "gun" | "aim">;

const POINTS = { plane: 200, boss: 20_000 };
const BOSS_HP = 1000;
/** Each round's armour makes new kinds, and Endless has no last round. So only those of the last few are kept. */
const MOST_KEPT = 64;

/** What multiplies health at a grade of armour, from 1. It keeps pace with a plane that drafts well. */
const toughness = (armour: number): number => 1 + 0.8 * (armour - 1) + 0.1 * (armour - 1) * (armour - 1);

const gunOf = ({ gun, aim }: Build): PackNode => ({ ...GUNS[gun].node, aim });

export function planeOf(build: Build, armour: number): Omit<PackEnemy, "name"> {
  const { title, thinks, beat, hp, size, stay, states } = MINDS[build.mind];
  return {
    ...{ title, thinks, beat, size, stay },
    hp: Math.round(hp * toughness(armour)),
    points: POINTS.plane,
    mind: { habits: [gunOf(build)], states },
  };
}

/** A plane cannot sit still under these, or creep along, or hide beside the boss. */
const AIMED: PackNode = {
  use: "guns.burst",
  bullet: "dart",
  windUp: 0.5,
  meanDelay: [3, 1.6],
  bulletSpeed: [90, 170],
};
const LEADING: PackNode = {
  ...AIMED,
  use: "guns.fan",
  aim: "leading",
  bullets: 3,
  spacing: 6,
  meanDelay: [4, 2.2],
};
const SPIRAL: PackNode = {
  use: "guns.spiral",
  arms: [2, 4],
  beats: 16,
  windUp: 0.5,
  meanDelay: [3.5, 2.2],
  bulletSpeed: [55, 100],
};

/** A design as a boss. It fires its line's gun on a larger scale, and launches planes of the kind `brood`. */
export function bossOf(
  design: Build & Pick<Design, "line" | "rank">,
  armour: number,
  brood: string,
): Omit<PackEnemy, "name"> {
  const gun = { ...gunOf(design), ...GUNS[design.gun].heavy };
  const launch = { use: "guns.summon", enemy: brood, interval: 2.5, cap: 2, stock: 8 };
  return {
    title: titleOf(design),
    thinks: "The fittest of all that was bred against one pilot, grown large.",
    beat: "It was made for one way of flying. Fly another.",
    role: "boss",
    hp: Math.round(BOSS_HP * toughness(armour)),
    size: [72, 48],
    points: POINTS.boss,
    attacks: [
      {
        name: "bloodline",
        title: "Bloodline",
        does: [{ use: "moves.sway", depth: 92, swing: 64, speed: 55 }, gun, AIMED],
      },
      {
        name: "brood",
        title: "Brood",
        does: [{ use: "moves.keepDepth", depth: 96, drift: 24 }, gun, launch, LEADING],
      },
      {
        name: "fittest",
        title: "The Fittest",
        does: [{ use: "moves.sway", depth: 112, swing: 48, speed: 70 }, gun, SPIRAL, AIMED],
      },
    ],
  };
}

export const kindNameOf = ({ mind, gun, aim }: Build, armour: number): string =>
  `bred-${mind}-${gun}-${aim}-${armour}`;

export const nemesisNameOf = (design: Design, armour: number): string =>
  `${kindNameOf(design, armour)}-${design.line}-${design.rank}`;

function describe(name: string): PackEnemy | undefined {
  const [prefix, mindName, gunName, aimName, grade, line, rank] = name.split("-");
  const mind = MIND_NAMES.find((each) => each === mindName);
  const gun = GUN_NAMES.find((each) => each === gunName);
  const aim = AIMS.find((each) => each === aimName);
  const armour = Number(grade);
  if (prefix !== "bred" || !mind || !gun || !aim || !(armour >= 1)) return undefined;
  const build = { mind, gun, aim };
  if (!line) return { ...planeOf(build, armour), name };
  return { ...bossOf({ ...build, line, rank: Number(rank) }, armour, kindNameOf(build, armour)), name };
}

const kept = new Map<string, EnemyKind>();

/** The kind that goes by a name from `kindNameOf` or `nemesisNameOf`. */
export function bredKind(name: string): EnemyKind | undefined {
  const known = kept.get(name);
  const description = known ? undefined : describe(name);
  if (!description) return known;
  if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return kept.set(name, buildKind(description)).get(name);
}
