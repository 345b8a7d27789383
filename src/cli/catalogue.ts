/** All that `sim` and `audit` can be asked for by name. */
import { PILOTS } from "../pilots/index.ts";
import type { OwnModule } from "../pilots/module.ts";
import { BUILT_IN, type Content, LEVELS, PLANES, type Wave } from "../sim/internal.ts";
import { extendContent, WAVES } from "../sim/tooling.ts";

/** The game, with whatever `--with` has added. */
export interface Catalogue {
  own: OwnModule;
  content: Content;
  waves: Map<string, Wave>;
}

export const catalogueOf = (
  own: OwnModule = { kinds: [], waves: [], stages: [], pilots: [] },
): Catalogue => ({
  own,
  content: extendContent(BUILT_IN, own.kinds, own.stages),
  waves: new Map([...WAVES, ...own.waves.map((wave) => [wave.name, wave] as const)]),
});

export const pilotNamesIn = ({ own }: Catalogue): string[] => [
  ...PILOTS,
  ...own.pilots.map(({ name }) => name),
];

/** What `--list` shows. */
export interface Listing {
  stages: { stage: number; title: string; waves: string[] }[];
  /** The waves of `--with`. */
  waves: string[];
  enemies: string[];
  pilots: readonly string[];
  levels: readonly string[];
  planes: readonly string[];
}

export const listingOf = (catalogue: Catalogue): Listing => ({
  stages: catalogue.content.stages.map(({ title, waves }, index) => ({
    stage: index + 1,
    title,
    waves: waves.map(({ name }) => name),
  })),
  waves: catalogue.own.waves.map(({ name }) => name),
  enemies: [...catalogue.content.kinds.keys()],
  pilots: pilotNamesIn(catalogue),
  levels: LEVELS,
  planes: PLANES,
});
