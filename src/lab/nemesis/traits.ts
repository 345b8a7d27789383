/** A bred squadron in words. They go by the pack as it now is, so they stay true when it is edited. */
import { LANES, type Squadron } from "../../sim/internal.ts";
import type { Pack, PackEnemy, PackNode, Relative } from "../../sim/tooling.ts";

const GUNS: Record<string, string> = {
  "guns.single": "Fires a cannon.",
  "guns.burst": "Fires in bursts.",
  "guns.fan": "Fires a fan.",
  "guns.ring": "Fires a ring.",
  "guns.beam": "Fires a beam.",
};

const AIMS: Record<string, string> = {
  straight: "Does not aim.",
  player: "Aims at you.",
  leading: "Aims ahead of you.",
};

const FORMATIONS = {
  line: "Flies abreast.",
  vee: "Flies in a vee.",
  column: "Flies in file.",
  pincer: "Flies as a pincer.",
};

const PATHS: Record<string, string> = {
  straight: "Flies straight.",
  sine: "Weaves.",
  zigzag: "Zigzags.",
  arc: "Swings round in an arc.",
};

function entryOf({ behind, fromSide }: Squadron): string {
  if (behind) return "Comes from behind.";
  return fromSide ? "Comes from the side." : "Comes from above.";
}

function sideOf({ formation, lane = (LANES + 1) / 2 }: Squadron): string {
  const offCentre = lane - (LANES + 1) / 2;
  if (formation === "pincer") return "Takes both sides.";
  if (offCentre === 0) return "Takes the middle.";
  return offCentre < 0 ? "Takes the left." : "Takes the right.";
}

/** The heights, in px down the screen, that part high from halfway and halfway from low. */
const HEIGHTS = { high: 120, halfway: 180 };

function depthOf({ tune }: Squadron): string | undefined {
  if (tune?.depth === undefined) return undefined;
  if (tune.depth < HEIGHTS.high) return "Stays high.";
  return tune.depth < HEIGHTS.halfway ? "Comes halfway down." : "Comes down low.";
}

/** A mind, a gun, an aim and a way in make a squadron what it is. The traits after them are its details. */
const MAIN_TRAITS = 4;

function castOf(pack: Pack, wave: string): { squadron?: Squadron; enemy?: PackEnemy } {
  const squadron = pack.waves?.find(({ name }) => name === wave)?.squadrons[0];
  return { squadron, enemy: pack.enemies?.find(({ name }) => name === squadron?.enemy) };
}

export const titleIn = (pack: Pack, wave: string): string => castOf(pack, wave).enemy?.title ?? wave;

/** A sentence for each trait, in the same places for every squadron. */
function traitsOf(pack: Pack, wave: string): (string | undefined)[] {
  const { squadron, enemy } = castOf(pack, wave);
  if (!squadron) return [];
  const gun: Partial<PackNode> = enemy?.mind?.habits?.find(({ use }) => Object.hasOwn(GUNS, use)) ?? {};
  const { formation = "line", path = "", count = 1, tune } = squadron;
  return [
    enemy?.thinks,
    GUNS[gun.use ?? ""],
    AIMS[`${gun.aim}`],
    entryOf(squadron),
    sideOf(squadron),
    depthOf(squadron),
    FORMATIONS[formation],
    PATHS[path],
    count === 1 ? "Comes alone." : `Has ${count} planes.`,
    tune?.meanDelay === undefined ? undefined : `Fires every ${tune.meanDelay.toFixed(1)} s.`,
  ];
}

const joined = (sentences: (string | undefined)[]): string => sentences.filter(Boolean).join(" ");

export const summaryOf = (pack: Pack, wave: string): string =>
  joined(traitsOf(pack, wave).slice(0, MAIN_TRAITS));

export interface Heredity {
  /** For each parent, the main traits that only it could have given. */
  inherited: { parent: string; traits: string }[];
  /** The traits that no parent has. */
  novel: string;
}

export function heredityOf(pack: Pack, { wave, parents }: Relative): Heredity {
  const own = traitsOf(pack, wave);
  const theirs = parents.map((parent) => traitsOf(pack, parent));
  const sharers = (place: number): string[] =>
    parents.filter((_, index) => theirs[index]?.[place] === own[place]);
  const isOnlyFrom = (parent: string, place: number): boolean =>
    place < MAIN_TRAITS && parents.length > 1 && sharers(place).length === 1 && sharers(place)[0] === parent;
  return {
    inherited: parents.map((parent) => ({
      parent: titleIn(pack, parent),
      traits: joined(own.filter((_, place) => isOnlyFrom(parent, place))),
    })),
    novel: joined(own.filter((_, place) => sharers(place).length === 0)),
  };
}
