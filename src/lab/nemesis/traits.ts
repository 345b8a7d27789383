/** A bred squadron in words. They go by the pack as it now is, so they stay true when it is edited. */

import { decimal } from "../../i18n/format.ts";
import { msg, plural, t } from "../../i18n/index.ts";
import { LANES, type Squadron } from "../../sim/internal.ts";
import type { Pack, PackEnemy, PackNode, Relative } from "../../sim/tooling.ts";
import { joinSentences, packedTitle } from "../format.ts";

const GUNS: Record<string, string> = {
  "guns.single": msg("Fires a cannon."),
  "guns.burst": msg("Fires in bursts."),
  "guns.fan": msg("Fires a fan."),
  "guns.ring": msg("Fires a ring."),
  "guns.beam": msg("Fires a beam."),
};

const AIMS: Record<string, string> = {
  straight: msg("Does not aim."),
  player: msg("Aims at you."),
  leading: msg("Aims ahead of you."),
};

const FORMATIONS = {
  line: msg("Flies abreast."),
  vee: msg("Flies in a vee."),
  column: msg("Flies in file."),
  pincer: msg("Flies as a pincer."),
};

const PATHS: Record<string, string> = {
  straight: msg("Flies straight."),
  sine: msg("Weaves."),
  zigzag: msg("Zigzags."),
  arc: msg("Swings round in an arc."),
};

function entryOf({ behind, fromSide }: Squadron): string {
  if (behind) return msg("Comes from behind.");
  return fromSide ? msg("Comes from the side.") : msg("Comes from above.");
}

function sideOf({ formation, lane = (LANES + 1) / 2 }: Squadron): string {
  const offCentre = lane - (LANES + 1) / 2;
  if (formation === "pincer") return msg("Takes both sides.");
  if (offCentre === 0) return msg("Takes the middle.");
  return offCentre < 0 ? msg("Takes the left.") : msg("Takes the right.");
}

/** The heights, in px down the screen, that part high from halfway and halfway from low. */
const HEIGHTS = { high: 120, halfway: 180 };

function depthOf({ tune }: Squadron): string | undefined {
  if (tune?.depth === undefined) return undefined;
  if (tune.depth < HEIGHTS.high) return msg("Stays high.");
  return tune.depth < HEIGHTS.halfway ? msg("Comes halfway down.") : msg("Comes down low.");
}

/** A mind, a gun, an aim and a way in make a squadron what it is. The traits after them are its details. */
const MAIN_TRAITS = 4;

function castOf(pack: Pack, wave: string): { squadron?: Squadron; enemy?: PackEnemy } {
  const squadron = pack.waves?.find(({ name }) => name === wave)?.squadrons[0];
  return { squadron, enemy: pack.enemies?.find(({ name }) => name === squadron?.enemy) };
}

export const titleIn = (pack: Pack, wave: string): string =>
  packedTitle(castOf(pack, wave).enemy?.title ?? wave);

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
    count === 1 ? msg("Comes alone.") : plural(count, "Has # plane.", "Has # planes."),
    tune?.meanDelay === undefined
      ? undefined
      : msg("Fires every {seconds} s.", { seconds: decimal(tune.meanDelay, 1) }),
  ].map((trait) => trait && t(trait));
}

export const summaryOf = (pack: Pack, wave: string): string =>
  joinSentences(...traitsOf(pack, wave).slice(0, MAIN_TRAITS));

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
      traits: joinSentences(...own.filter((_, place) => isOnlyFrom(parent, place))),
    })),
    novel: joinSentences(...own.filter((_, place) => sharers(place).length === 0)),
  };
}
