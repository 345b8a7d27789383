export const LEVELS = ["easy", "normal", "hard", "ace"] as const;
export type Level = (typeof LEVELS)[number];

/**
 * A `mission` is one stage alone, a `rush` is every stage's boss, and the second `loop` is the campaign remixed.
 * A `scene` is one wave alone, as the lab and the test kit fly it.
 */
export const MODES = [
  "campaign",
  "endless",
  "daily",
  "practice",
  "scene",
  "mission",
  "rush",
  "loop",
] as const;
export type Mode = (typeof MODES)[number];

export const PLANES = ["kestrel", "needle", "bison", "swift", "manta", "hydra"] as const;
export type Plane = (typeof PLANES)[number];

export const MODULES = [
  "magnet",
  "tailgun",
  "armour",
  "overdrive",
  "shotgun",
  "failsafe",
  "tripod",
  "escort",
  "salvage",
  "capacitor",
] as const;
export type Module = (typeof MODULES)[number];

export const PAINTS = [
  "squadron",
  "jade",
  "ember",
  "glacier",
  "hornet",
  "midnight",
  "desert",
  "arctic",
  "lagoon",
  "racer",
  "phoenix",
  "gilded",
] as const;
export type Paint = (typeof PAINTS)[number];

export const WEAPONS = ["spread", "piercing", "homing"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const SUPPLIES = ["power", "wingman", "shield", "repair", "bomb", ...WEAPONS] as const;
export type Supply = (typeof SUPPLIES)[number];

/** In stage order. */
export const LANDSCAPES = ["islands", "canyon", "city", "arctic", "fortress"] as const;
export type Landscape = (typeof LANDSCAPES)[number];

/** Every stage has these: no life lost; nine in ten enemies shot down; enough near misses. */
export const MEDALS = ["survivor", "sweeper", "daredevil"] as const;
export type Medal = (typeof MEDALS)[number];

/** What can make one Daily unlike the next. Adding one deals every date another. */
export const TWISTS = [
  "crosswind",
  "narrows",
  "blackout",
  "ring",
  "sniper",
  "swivel",
  "mirror",
  "tailgun",
  "bombardier",
  "glass",
  "revenge",
  "ricochet",
  "lodestone",
  "rammers",
  "minefield",
] as const;
export type Twist = (typeof TWISTS)[number];
