/**
 * The `k.z()` of each layer, from the bottom up. An object with no `z` is at 0, with the player.
 * Enemies are ordered within a layer by a fraction, so a layer reaches up to the next whole number.
 */
export const Z = {
  /** These two draw nothing. Kaboom also updates objects in order of `z`, and they must run first. */
  playback: -1000,
  spawners: -900,

  ground: -100,
  /** Craters, wakes and the shadows of ground units. */
  groundMarks: -90,
  groundUnits: -80,
  aircraftShadows: -70,
  clouds: -60,
  /** Text that an enemy is flying across. */
  underAircraft: -55,
  /** Ground units that can be flown into, which no cloud may hide. */
  obstacles: -50,
  /** Searchlights, smoke and falling wrecks. */
  trails: -40,
  /** The player's shots, which must hide no aircraft and no boss. */
  shots: -36,
  /** A boss is large enough to show through the explosions on it, and nothing else that flies is. */
  bosses: -34,
  blasts: -32,
  stars: -31,
  aircraft: -30,
  /** A fork's signs, which must be read through the player's fire. */
  fork: -19.5,
  /** What the player's bomb, trick and modules show. */
  abilities: -18,
  /** A Daily's darkness, storms and markings, and over them a ghost. */
  twist: -19,
  ghost: -18,
  /** The circle round a boss that the player must leave. */
  dangerZones: -17,
  /** Any other text, which must be read through the player's fire. */
  captions: -16,
  /** The HUD in the bottom corners, which must not hide a player who flies there. */
  lowHud: -15,
  /** A draft's cards, over the shade that dims all below them. */
  draft: -13,
  offers: -12,
  cards: -11,
  pickups: -10,
  wingmen: -5,
  player: 0,
  /** Health bars and tells. */
  tells: 10,
  hud: 40,
  /** Enemy bullets, beams and the player's hitbox, which nothing may hide. */
  bullets: 50,
} as const;
