import type { Shot, Weapon } from "../ai/index.ts";

export interface Barrel {
  style: Shot["style"];
  /** To the right of the plane's centre, in px. */
  offset: number;
  /** To the right of straight up. */
  degrees: number;
  /** In px a second. */
  speed: number;
  damage: number;
  /** It fires on every so many reloads. */
  every: number;
}

export const RELOAD_TICKS = 6;

export const barrel = (style: Shot["style"], damage: number, rest: Partial<Barrel> = {}): Barrel => ({
  style,
  offset: 0,
  degrees: 0,
  speed: 480,
  damage,
  every: 1,
  ...rest,
});

/** Damage a second at each level of power, if every shot lands. */
const DAMAGE_A_SECOND = [20, 29, 37, 43, 48, 53, 58, 63, 68, 75];
const RELOADS_A_SECOND = 10;

/** Barrels side by side. Each is given its place, from -1 on the left to 1 on the right. */
const abreast = (count: number, make: (place: number) => Barrel): Barrel[] =>
  Array.from({ length: count }, (_, index) => make(count === 1 ? 0 : (2 * index) / (count - 1) - 1));

/** One more stream for each level. They crowd towards the middle, so that a fan still bores into one target. */
const fan = (power: number): Barrel[] =>
  abreast(power + 1, (place) =>
    barrel("spread", 2 - Math.abs(place), {
      offset: place * (4 + power),
      degrees: place * Math.abs(place) * 2.6 * (power - 1),
    }),
  );

const lances = (power: number): Barrel[] => {
  const count = 1 + Math.floor(power / 2);
  return abreast(count, (place) =>
    barrel("piercing", 1, { offset: place * 4 * (count - 1), speed: 620 + 20 * power }),
  );
};

const seekers = (power: number): Barrel[] => [
  ...abreast(2, (place) => barrel("spread", 1, { offset: place * 5 })),
  ...abreast(2 * Math.ceil(power / 2), (place) =>
    barrel("homing", 1.3, {
      offset: place * 12,
      degrees: place * (25 + 4 * power),
      speed: 300,
      every: power % 2 === 0 ? 3 : 4,
    }),
  ),
];

/** A weapon's barrels at each level of power. `strength` is its share of the damage: less for one that misses less. */
const levels = (layout: (power: number) => Barrel[], strength: number): Barrel[][] =>
  DAMAGE_A_SECOND.map((total, index) => {
    const barrels = layout(index + 1);
    const weight = barrels.reduce((sum, { damage, every }) => sum + damage / every, 0);
    const scale = (total * strength) / RELOADS_A_SECOND / weight;
    return barrels.map((each) => ({ ...each, damage: each.damage * scale }));
  });

const BARRELS: Record<Weapon, Barrel[][]> = {
  spread: levels(fan, 1),
  piercing: levels(lances, 0.84),
  homing: levels(seekers, 0.66),
};

export const barrelsOf = (weapon: Weapon, power: number): Barrel[] => BARRELS[weapon][power - 1] ?? [];

export const damageASecond = (power: number): number => DAMAGE_A_SECOND[power - 1] ?? 0;

export const WINGMAN_BARREL = barrel("wingman", 0.8, { every: 2 });

/** What bombs and tricks fire. */
export const missile = (degrees: number): Barrel => barrel("rocket", 1, { degrees, speed: 330 });
