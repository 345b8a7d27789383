export const LEVELS = ["easy", "normal", "hard", "ace"] as const;
export type Level = (typeof LEVELS)[number];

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

/** What the plane's guns, tricks and bombs fire, and then what its upgrades do. */
export const SHOT_STYLES = [
  ...WEAPONS,
  "wingman",
  "rocket",
  "wave",
  "boomerang",
  "comet",
  "dart",
  "disc",
  "feather",
  "ice",
  "meteor",
  "mine",
  "pellet",
  "shard",
  "shell",
  "slug",
  "spark",
  "spray",
  "sting",
] as const;
export type ShotStyle = (typeof SHOT_STYLES)[number];

export const SUPPLIES = ["power", "wingman", "shield", "repair", "bomb", ...WEAPONS] as const;
export type Supply = (typeof SUPPLIES)[number];

/** In stage order. */
export const LANDSCAPES = ["islands", "canyon", "city", "arctic", "fortress"] as const;
export type Landscape = (typeof LANDSCAPES)[number];

/** The tunes that a stage may choose. */
export const MUSIC = [...LANDSCAPES, "title", "boss", "duel", "finale", "race"] as const;
export type Music = (typeof MUSIC)[number];

/** Every stage has these: no life lost; nine in ten enemies shot down; enough near misses. */
export const MEDALS = ["survivor", "sweeper", "daredevil"] as const;
export type Medal = (typeof MEDALS)[number];

/** The signs by which a player reads an enemy's mind. */
export const TELLS = [
  "alert", // "!": it has seen the player
  "lost", // "?": it has lost the player
  "dodge", // it is about to sidestep, the way that `bank` leans
  "tired", // it has no stamina left to dodge
  "stalk", // it is creeping up while the player looks elsewhere
  "brace", // it has been spotted, and shelters behind its armour
  "lock", // it is about to dash at `target`
  "charge", // a big attack is coming
  "flee", // it has broken off, or its squad has scattered
  "repair", // it is healing the ally at `target`
  "summon", // it is launching an escort
  "drop", // it is about to drop something
  "next", // it is the next of its rank to dive
  "part", // it is swerving from the fire at `target`
  "mass", // its flock has closed up round `target`
  "cover", // it is shielding the ally at `target`
  "order", // it has chosen the tactic that `state` names
] as const;
export type Tell = (typeof TELLS)[number];
