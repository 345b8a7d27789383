/** Which sprites a kind is drawn with, and in what colour. */
import { bredHullName, PLATING_HP, type TurretSize, turretName } from "../../sprites/bred.ts";
import { HULL_SPANS, HULL_STYLES, hullName } from "../../sprites/hulls.ts";
import { best, type Design, type EnemyKind, isBoss, KINDS, sum, type TINTS } from "../sim/internal.ts";
import { type Traits, traitsOf } from "./traits.ts";

export interface Appearance {
  sprite: string;
  /** Replaces the sprite's own colours. */
  colour?: number;
  /** Sprites that go over it, from the bottom up, in their own colours. They turn to where it aims. */
  turret?: { sprites: string[]; aim: Design["aim"] };
  /** The sprite for one that flies on its way, because its wave has not flagged it to ram. */
  unflagged?: string;
}

type Tint = (typeof TINTS)[number];

const COLOURS: Record<Tint, number> = {
  red: 0xe4302c,
  orange: 0xf48424,
  gold: 0xf0c028,
  olive: 0x8c9c3e,
  jade: 0x2cac6c,
  teal: 0x34b0a0,
  blue: 0x3488f0,
  steel: 0x8498bc,
  rust: 0xa4643c,
};

/** Red rams and gold dodges. The rest are orange, as the game's own are. */
const MEANINGS: Partial<Record<Design["mind"], Tint>> = { rammer: "red", lancer: "red", dodger: "gold" };

/** The hurtboxes that the bred hulls and the nemesis's suit, in px. */
const BRED = { narrowest: 17, widest: 30, tallest: 30 };
const NEMESIS = { narrowest: 66, widest: 96, tallest: 60 };
/** A spare hull this wide has room for a large turret. */
const LARGE_TURRET_SPAN = 64;

const suits = ({ layer, halfWidth, halfHeight }: EnemyKind, size: typeof BRED): boolean =>
  layer === "air" &&
  2 * halfWidth >= size.narrowest &&
  2 * halfWidth <= size.widest &&
  2 * halfHeight <= size.tallest;

/** The same choice for the same name, everywhere. */
const pickFor = <Option>(name: string, options: readonly Option[]): Option =>
  options[
    sum([...name].map((letter, index) => letter.charCodeAt(0) * (index + 1))) % options.length
  ] as Option;

const turretFor = ({ armament }: Traits, size: TurretSize): Appearance["turret"] =>
  armament && {
    sprites: [turretName(armament.gun, size), turretName(armament.aim, size)],
    aim: armament.aim,
  };

function bredHull({ hp }: EnemyKind, traits: Traits): Appearance {
  const plating = PLATING_HP.filter((least) => Math.max(...[hp].flat()) >= least).length;
  return {
    sprite: bredHullName(traits.mind, plating),
    turret: turretFor(traits, "small"),
    unflagged: traits.needsFlag ? bredHullName("strafer", plating) : undefined,
  };
}

/** The hulls for land and water have guns of their own. */
function spareHull({ name, layer, halfWidth }: EnemyKind, traits: Traits): Appearance {
  const span = best(HULL_SPANS[layer], (each) => -Math.abs(each - 2 * halfWidth)) as number;
  return {
    sprite: hullName(pickFor(name, HULL_STYLES[layer]), span),
    colour: COLOURS[MEANINGS[traits.mind] ?? "orange"],
    turret: layer === "air" ? turretFor(traits, span >= LARGE_TURRET_SPAN ? "large" : "small") : undefined,
  };
}

function madeFor(kind: EnemyKind): Appearance {
  const traits = traitsOf(kind);
  if (suits(kind, BRED)) return bredHull(kind, traits);
  // The nemesis has no sockets for parts.
  if (suits(kind, NEMESIS) && isBoss(kind) && kind.mounts.length === 0)
    return { sprite: "nemesis", turret: turretFor(traits, "large") };
  return spareHull(kind, traits);
}

function appearanceFor(kind: EnemyKind): Appearance {
  const { sprite = kind.name, tint } = kind.look ?? {};
  const appearance = Object.hasOwn(KINDS, sprite) ? { sprite } : madeFor(kind);
  return tint ? { ...appearance, colour: COLOURS[tint] } : appearance;
}

const known = new WeakMap<EnemyKind, Appearance>();

export function appearanceOf(kind: EnemyKind): Appearance {
  let appearance = known.get(kind);
  if (!appearance) {
    appearance = appearanceFor(kind);
    known.set(kind, appearance);
  }
  return appearance;
}
