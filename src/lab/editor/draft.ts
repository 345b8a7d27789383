/** What the lab has open: a pack, built, and the wave that is on the field. A lone wave is a pack of just that. */
import type { Pattern } from "../../sim/ai/index.ts";
import { BUILT_IN, type Content, type Phrase, showcase, type Wave } from "../../sim/internal.ts";
import {
  type Bundle,
  buildPack,
  extendContent,
  isPack,
  openPack,
  openWave,
  PACK_VERSION,
  type Pack,
  patternKind,
} from "../../sim/tooling.ts";

export interface Draft {
  pack: Pack;
  /** One of the pack's waves, or another, which joins the pack if it is edited. */
  wave: Wave;
  /** A bullet pattern that the wave's one enemy fires. Such a draft cannot be edited. */
  pattern?: Pattern;
  /** What it held, as an earlier release stored it, that has no place any more. */
  warnings?: Phrase[];
}

export const NO_BUNDLE: Bundle = { kinds: [], waves: [], stages: [] };

export const draftOfWave = (wave: Wave): Draft => ({
  pack: { version: PACK_VERSION, name: wave.name, waves: [wave] },
  wave,
});

/** A pattern's gun takes this kind's name, in a game of its own, and so is drawn with its sprite. */
const PATTERN_GUN = "bomber";

export const draftOfPattern = (name: string, pattern: Pattern): Draft => ({
  ...draftOfWave({ name, squadrons: [{ at: 0, enemy: PATTERN_GUN }] }),
  pattern,
});

/** The wave that shows a bundle best. */
export function firstWaveOf({ kinds, waves, stages }: Bundle): Wave {
  const shown = kinds.find(({ role }) => role !== "part")?.name ?? stages[0]?.boss;
  return waves[0] ?? stages[0]?.waves[0] ?? (shown ? showcase(shown) : { name: "Wave 1", squadrons: [] });
}

export const contentWith = ({ kinds }: Bundle, base = BUILT_IN): Content => extendContent(base, kinds, []);

/** Checks a parsed wave or pack, which may name the kinds of `base`. Throws one line that names the field at fault. */
export function draftOf(data: unknown, base = BUILT_IN): Draft {
  if (!isPack(data)) {
    const { wave, leftOut: warnings } = openWave(data, base);
    return { ...draftOfWave(wave), ...(warnings.length > 0 && { warnings }) };
  }
  const { pack, leftOut: warnings, warnings: _inEnglish, ...bundle } = openPack(data, base);
  return {
    pack: { ...pack, waves: bundle.waves },
    wave: firstWaveOf(bundle),
    ...(warnings.length > 0 && { warnings }),
  };
}

/** Throws likewise. */
export function buildDraft({ pack, pattern }: Draft, base = BUILT_IN): Bundle {
  return pattern ? { ...NO_BUNDLE, kinds: [patternKind(pattern, PATTERN_GUN)] } : buildPack(pack, base);
}

/** Whether a pack is no more than `draftOfWave` makes: one wave, under that wave's name. */
export const isLoneWave = ({ name, enemies = [], waves = [], stages = [] }: Pack): boolean =>
  waves.length === 1 && waves[0]?.name === name && enemies.length + stages.length === 0;
