/** Which sprite a kind is drawn with, and in what colour. */
import { HULL_SPANS, HULL_STYLES, hullName } from "../../sprites/hulls.ts";
import { best, type EnemyKind, KINDS, sum, type TINTS } from "../sim/internal.ts";

export interface Appearance {
  sprite: string;
  /** Replaces the sprite's own colours. */
  colour?: number;
}

const COLOURS: Record<(typeof TINTS)[number], number> = {
  red: 0xe04034,
  orange: 0xf48424,
  gold: 0xf0c028,
  olive: 0x8c9c3e,
  jade: 0x2cac6c,
  teal: 0x34b0a0,
  blue: 0x3488f0,
  steel: 0x8498bc,
  rust: 0xa4643c,
};

/** The tints that stand out from every landscape. */
const BRIGHT_TINTS = ["red", "orange", "gold", "blue"] as const;

/** The same choice for the same name, everywhere. */
const pickFor = <Option>(name: string, options: readonly Option[]): Option =>
  options[
    sum([...name].map((letter, index) => letter.charCodeAt(0) * (index + 1))) % options.length
  ] as Option;

function appearanceFor({ name, look, layer, halfWidth }: EnemyKind): Appearance {
  const { sprite = name, tint } = look ?? {};
  if (Object.hasOwn(KINDS, sprite)) return { sprite, colour: tint && COLOURS[tint] };
  const span = best(HULL_SPANS[layer], (each) => -Math.abs(each - 2 * halfWidth)) as number;
  return {
    sprite: hullName(pickFor(name, HULL_STYLES[layer]), span),
    colour: COLOURS[tint ?? pickFor(name, BRIGHT_TINTS)],
  };
}

const known = new WeakMap<EnemyKind, Appearance>();

export function appearanceOf(kind: EnemyKind): Appearance {
  if (!known.has(kind)) known.set(kind, appearanceFor(kind));
  return known.get(kind) as Appearance;
}
