import { TICKS_PER_SECOND, TRANSFORM_TICKS } from "../sim/internal.ts";
import { BREAK_UP_SECONDS, TITLE_DELAY_SECONDS } from "../timing.ts";
import { patch } from "./instruments.ts";
import type { Effect, Layer } from "./synth/arrange.ts";
import type { Patch } from "./synth/voice.ts";

const beep = patch({ sustain: 0.7, release: 0.012, ratio: 2, bright: 0.2 });
const chime = patch({ decay: 0.09, release: 0.06, ratio: 3, bright: 0.12 });
const buzz = patch({ sustain: 0.8, ratio: 1.5, bright: 0.35, feedback: 0.12 });
const clang = patch({ decay: 0.03, ratio: 1.41, bright: 0.3 });
const air = patch({ attack: 0.04, sustain: 1, noise: true });

const sliding = (base: Patch, slide: number): Patch => ({ ...base, slide });
const zap = (slide: number, decay: number, bright = 0.15): Patch => patch({ slide, decay, bright });
/** Noise that falls an octave each time it fades to a third. */
const blast = (decay: number): Patch => patch({ noise: true, decay, release: decay, slide: -12 / decay });
/** A rough tone that falls with a blast, and gives it weight where a phone can play it. */
const thud = (decay: number): Patch => ({ ...blast(decay), noise: false, ratio: 0.71, bright: 0.5 });

const ranked =
  (priority: number) =>
  (gap: number, ...layers: Layer[]): Effect => ({ priority, gap, layers });

/** Heard all the time, so short and quiet. */
const patter = ranked(0);
const action = ranked(1);
/** Tells the player something. */
const signal = ranked(2);
const drama = ranked(3);

/** A string of blasts, and a last great one when the hull on screen bursts. */
const breakUp = (seconds: number): Effect =>
  drama(
    1,
    [blast(seconds / 14), "G6 D6 B6 F6 A6 E6 C7", seconds / 7, 0.48],
    [blast(seconds / 3), ". C7", seconds, 0.7],
    [thud(seconds / 4), "A4 C5", seconds, 0.42],
  );

/** Clanking machinery under a rising whine, and a slam as the new form shows. */
const transformation = (seconds: number): Effect =>
  drama(
    1,
    [{ ...clang, decay: 0.06 }, "E5 B4 F5 C5 G5 D5 A5 E5 B5 F5", seconds / 10, 0.24],
    [{ ...buzz, attack: seconds / 2, slide: 16, vibrato: 0.6 }, "F3", seconds, 0.2],
    [blast(0.35), ". A6", seconds, 0.6],
    [thud(0.3), ". F4", seconds, 0.42],
  );

/** Three stabs and a held fifth, as the title slides in. */
function announcement(delay: number): Effect {
  const STEPS_OF_REST = 8;
  const line = (notes: string): Layer => [
    buzz,
    ". ".repeat(STEPS_OF_REST) + notes,
    delay / STEPS_OF_REST,
    0.19,
  ];
  return drama(0.5, line("E5 E5 E5 B5 - - -"), line("B4 B4 B4 E5 - - -"));
}

export const EFFECTS = {
  // The player's guns
  spreadShot: patter(0.06, [zap(-260, 0.02), "A5", 0.06, 0.13], [blast(0.015), "C7", 0.03, 0.05]),
  piercingShot: patter(0.06, [zap(-200, 0.028, 0.08), "E6", 0.07, 0.1]),
  homingShot: patter(0.06, [zap(120, 0.022), "D5", 0.06, 0.11], [blast(0.035), "G6", 0.06, 0.05]),
  recoil: patter(0.15, [thud(0.03), "E4", 0.05, 0.12]),
  heavyRecoil: patter(0.06, [thud(0.04), "C4", 0.06, 0.13]),
  hit: patter(0.06, [blast(0.018), "G7", 0.04, 0.22], [zap(-150, 0.015, 0.4), "E5", 0.04, 0.16]),
  deflect: patter(0.09, [clang, "E7", 0.06, 0.14]),

  // Upgrades
  blast: patter(0.14, [thud(0.07), "F4", 0.12, 0.2], [blast(0.06), "E6", 0.1, 0.16]),
  zap: patter(0.14, [{ ...buzz, vibrato: 9, slide: -90 }, "B6", 0.09, 0.11], [blast(0.03), "C8", 0.06, 0.1]),
  freeze: action(0.2, [chime, "B6 F#7 D7", 0.03, 0.14]),

  // Enemies
  volley: patter(0.11, [sliding(beep, -130), "C5", 0.06, 0.11]),
  barrage: action(0.16, [thud(0.08), "A4", 0.15, 0.24], [blast(0.05), "C6", 0.1, 0.14]),
  split: patter(0.12, [zap(320, 0.02), "G5", 0.04, 0.25]),
  burst: action(0.14, [zap(260, 0.03), "D5", 0.05, 0.24], [blast(0.05), "E7", 0.08, 0.22]),
  beam: signal(
    0.3,
    [zap(-120, 0.08, 0.4), "E7", 0.15, 0.24],
    [{ ...buzz, release: 0.25, vibrato: 1, slide: -3 }, "E4", 0.55, 0.2],
    [{ ...air, release: 0.25 }, "B6", 0.5, 0.12],
  ),
  smallKill: action(0.05, [blast(0.08), "C7", 0.1, 0.4], [thud(0.06), "D5", 0.1, 0.24]),
  mediumKill: action(0.07, [blast(0.15), "G6", 0.2, 0.5], [thud(0.12), "A4", 0.2, 0.32]),
  largeKill: signal(0.1, [blast(0.26), "E6 A6", 0.11, 0.46], [thud(0.24), "G4", 0.4, 0.4]),
  midbossKill: breakUp(BREAK_UP_SECONDS.midboss),
  bossKill: breakUp(BREAK_UP_SECONDS.boss),
  phase: drama(0.5, [blast(0.3), "A6", 0.3, 0.5], [sliding(buzz, 14), ". C4 F#4 -", 0.18, 0.3]),
  transform: transformation(TRANSFORM_TICKS / TICKS_PER_SECOND),
  attack: announcement(TITLE_DELAY_SECONDS),

  // Tells
  beamWarning: signal(0.3, [sliding(beep, 30), "E5 G5 A#5 C#6 E6 G6 A#6 C#7", 0.08, 0.15]),
  alert: signal(0.25, [beep, "E6 A6", 0.045, 0.17]),
  lost: signal(0.3, [sliding(beep, 22), "A5 . E5 - -", 0.045, 0.14]),
  dodge: signal(0.15, [sliding(air, 170), "C6", 0.1, 0.22]),
  tired: signal(0.3, [sliding(beep, -22), "G5 . E5 - -", 0.06, 0.15]),
  stalk: signal(0.8, [buzz, "E4 . F4", 0.08, 0.16]),
  brace: signal(0.4, [{ ...clang, decay: 0.05 }, "A5 D5", 0.04, 0.24]),
  lock: signal(0.3, [beep, "B6 . B6 . B6", 0.035, 0.17]),
  charge: signal(0.4, [{ ...buzz, attack: 0.25, slide: 40 }, "C4", 0.5, 0.18]),
  flee: signal(0.4, [beep, "D6 B5 G#5 F5", 0.04, 0.14]),
  repair: signal(0.5, [chime, "F5 B5 F5 B5", 0.06, 0.16]),
  summon: signal(0.4, [buzz, "D4 G#4 -", 0.09, 0.16]),
  drop: signal(0.3, [sliding(beep, -45), "G6", 0.2, 0.11]),
  next: signal(0.4, [beep, "A6 . E6", 0.035, 0.12]),
  part: signal(0.7, [sliding(air, 90), "G6 . A6 . B6", 0.05, 0.22]),
  mass: signal(0.8, [beep, "C6 D6 E6 G6 -", 0.05, 0.15]),
  cover: signal(1, [{ ...buzz, vibrato: 2 }, "E4 B4 -", 0.1, 0.14]),
  order: signal(0.5, [buzz, "G5 . G5 C6 -", 0.045, 0.16]),
  radio: signal(0.5, [blast(0.03), "C7 . C7", 0.03, 0.14], [beep, ". . . A5 D6", 0.04, 0.16]),

  // Rewards
  outfoxed: drama(
    0.5,
    [{ ...chime, decay: 0.2, release: 0.2 }, "A5 G#5 A5 D6 F#6 A6 D7", 0.055, 0.4],
    [beep, ". . . . . . D6", 0.055, 0.14],
  ),
  feat: drama(
    0.3,
    [{ ...chime, decay: 0.16, release: 0.16 }, "E6 D#6 E6 G#6 B6 E7", 0.05, 0.36],
    [beep, ". . . . . E6", 0.05, 0.14],
  ),
  nearMiss: action(0.08, [sliding(air, -150), "G8", 0.06, 0.2], [chime, "G7", 0.03, 0.09]),
  chain: action(0.06, [chime, ". C5", 0.04, 0.2]),
  multiplier: signal(0.3, [beep, "E5 G5 C6 E6 -", 0.04, 0.2]),
  star: action(0.05, [beep, "G5", 0.03, 0.13]),
  starMissed: action(0.6, [sliding(beep, -40), "E5", 0.14, 0.13]),
  formation: signal(0.2, [chime, "G5 C6 E6 G6 C7", 0.05, 0.19]),
  outwitted: signal(0.2, [chime, "E6 D#6 E6 B6", 0.055, 0.24]),
  // These two often come together, so the second starts as the first ends.
  swift: drama(0.5, [chime, "G5 B5 D6 G6 B6", 0.045, 0.32], [sliding(air, 120), "C6", 0.2, 0.16]),
  flawless: drama(
    0.5,
    [{ ...chime, decay: 0.2, release: 0.2 }, ". . . . C6 E6 G6 C7 - -", 0.06, 0.27],
    [beep, ". . . . G5 C6 E6 G6 - -", 0.06, 0.14],
  ),
  coin: action(0.07, [chime, "D6 A6", 0.04, 0.16]),
  powerUp: signal(0.1, [beep, "C5 G5 E5 C6 G5 E6 G6", 0.04, 0.26]),
  power: signal(0.1, [clang, ". . . . C5 C6", 0.06, 0.3]),
  fullPower: drama(
    1,
    [buzz, ". . . C5 E5 G5 C6 . G5 C6 - -", 0.07, 0.26],
    [sliding(air, 60), "C5", 0.5, 0.14],
  ),
  newWeapon: signal(0.1, [clang, "G5 C5", 0.07, 0.35], [sliding(buzz, 70), ". G4", 0.15, 0.24]),
  newWingman: signal(0.1, [beep, "G5 C6 . G5 C6 E6 -", 0.05, 0.26]),
  newShield: signal(0.1, [{ ...beep, slide: 35, vibrato: 3 }, "G5", 0.35, 0.24]),
  newBomb: signal(0.1, [buzz, "C4 G4 C5 -", 0.07, 0.3]),
  mended: signal(0.1, [chime, "F5 A5 C6 F6", 0.08, 0.34]),
  medal: drama(0.5, [chime, "E6 A6 E6 A6 E7 - -", 0.07, 0.32]),
  extraLife: drama(0.5, [beep, "C6 G5 C6 E6 . D6 G6 - -", 0.075, 0.3]),

  // The draft, in the key of its tune
  barFull: drama(
    1,
    [chime, ". G5 Bb5 D6 G6 . D6 G6 -", 0.055, 0.3],
    [beep, ". . . . . . Bb5 D6 -", 0.055, 0.12],
  ),
  // Three cards are dealt, and a bell rings as they land.
  draft: drama(
    1,
    [{ ...blast(0.04), slide: 200 }, "G6 Bb6 D7", 0.13, 0.3],
    [{ ...chime, decay: 0.4, release: 0.4 }, ". . . . D6 G6 - -", 0.16, 0.22],
  ),
  // A ratchet, as the part is bolted on.
  upgrade: drama(
    0.2,
    [clang, "G4 D5 G5", 0.045, 0.34],
    [buzz, ". . . G4 D5 G5 - -", 0.06, 0.2],
    [{ ...chime, decay: 0.2, release: 0.2 }, ". . . . B5 D6 G6 B6", 0.06, 0.26],
  ),
  // It starts as `upgrade` ends.
  combination: drama(
    1,
    [{ ...air, attack: 0.4, slide: 50 }, "G5", 0.55, 0.16],
    [buzz, ". . . . . . Eb5 Eb5 F5 F5 G5 - - - -", 0.09, 0.26],
    [{ ...chime, decay: 0.2, release: 0.1 }, ". . . . . . G6 - A6 - B6 D7 G7 - -", 0.09, 0.24],
  ),

  // The player's plane
  struck: drama(0.1, [clang, "A5", 0.1, 0.55], [blast(0.04), "C8", 0.06, 0.35]),
  hurt: drama(0.1, [sliding(buzz, -50), "A4 F4 -", 0.09, 0.36], [blast(0.14), "A6", 0.2, 0.45]),
  shielded: drama(0.1, [{ ...clang, decay: 0.1 }, "E7 B6 F6 C6", 0.045, 0.3]),
  death: drama(0.5, [blast(0.45), "C7", 0.5, 0.65], [{ ...buzz, slide: -26, vibrato: 1.5 }, "A5", 0.9, 0.3]),
  respawn: signal(0.5, [sliding(air, 55), "C5", 0.4, 0.14], [chime, ". . D5 A5 D6", 0.09, 0.26]),

  // Tricks
  dive: signal(0.3, [blast(0.06), "C7 D7 E7 G7", 0.04, 0.3], [zap(140, 0.1), "G4", 0.2, 0.2]),
  skim: signal(
    0.3,
    [chime, "G6 B6 D7 G7", 0.04, 0.24],
    [{ ...beep, slide: 35, vibrato: 3 }, "G5", 0.3, 0.16],
  ),
  ram: signal(0.1, [{ ...clang, decay: 0.1 }, "D4", 0.2, 0.4], [thud(0.1), "G4", 0.15, 0.3]),
  roll: signal(0.3, [{ ...air, slide: 50, vibrato: 6 }, "C6", 0.4, 0.24]),
  wave: signal(0.3, [{ ...zap(-40, 0.2, 0.4), vibrato: 2 }, "A5", 0.4, 0.34]),

  // Bombs
  lance: drama(
    0.3,
    [zap(200, 0.1), "C5", 0.15, 0.35],
    [{ ...buzz, release: 0.3, vibrato: 2, slide: 4 }, "A4", 1.6, 0.26],
    [{ ...air, release: 0.3 }, "E7", 1.6, 0.18],
  ),
  stampede: drama(
    0.3,
    [sliding(buzz, 6), "D4 - A4 - - -", 0.1, 0.36],
    [thud(0.09), "G4 E4 G4 . ".repeat(6).trim(), 0.13, 0.45],
  ),
  swarm: drama(0.3, [blast(0.09), "C7 E7 D7 G7 ".repeat(4).trim(), 0.09, 0.45], [thud(0.3), "C5", 0.3, 0.4]),
  payback: drama(
    0.3,
    [{ ...air, attack: 0.15, slide: 120 }, "C5", 0.18, 0.3],
    [{ ...clang, decay: 0.2 }, ". . E6 B6 E7", 0.08, 0.4],
    [thud(0.4), ". C5", 0.16, 0.45],
  ),
  dome: drama(
    0.3,
    [thud(0.4), "C5", 0.3, 0.45],
    [{ ...beep, release: 0.6, vibrato: 1.5 }, "C5 G5 C6 - - - - -", 0.1, 0.3],
  ),
  carpet: drama(
    0.3,
    [zap(-190, 0.12), "C7", 0.2, 0.35],
    [blast(0.6), ". E7", 0.08, 0.75],
    [thud(0.5), ". C5", 0.08, 0.45],
  ),

  // The run
  takeOff: signal(1, [{ ...air, attack: 0.5, release: 0.25, slide: 28 }, "C5", 0.8, 0.16]),
  warning: drama(
    3,
    [sliding(buzz, 11), "D5 - . D5 - . D5 - . D5 -", 0.28, 0.28],
    [buzz, "D4 - . D4 - . D4 - . D4 -", 0.28, 0.14],
  ),
  threatUp: signal(2, [beep, "D5 F5 G#5 -", 0.07, 0.14]),
  threatDown: signal(2, [chime, "A5 F#5 D5 -", 0.09, 0.17]),

  // Menus
  move: signal(0.03, [beep, "E6", 0.025, 0.16]),
  select: signal(0.05, [beep, "D6 A6", 0.045, 0.2]),
  back: signal(0.05, [beep, "D6 A5", 0.045, 0.18]),
  promotion: drama(
    1,
    [beep, "G5 G5 G5 C6 - - G5 C6 E6 - G6 - - -", 0.085, 0.28],
    [chime, ". . . E5 - - . . G5 - C6 - - -", 0.085, 0.24],
  ),
  count: drama(0.1, [beep, "A5", 0.11, 0.26]),
  go: drama(0.1, [beep, "A6", 0.28, 0.24]),
};

export type EffectName = keyof typeof EFFECTS;
