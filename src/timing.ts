/** Moments at which the picture and the sound must agree, in seconds. */

/** How long a boss burns before it blows apart. */
export const BREAK_UP_SECONDS = { boss: 1.8, midboss: 0.9 };

/** An attack's title waits this long, for the blast and the bonuses that end the attack before. */
export const TITLE_DELAY_SECONDS = 0.6;
