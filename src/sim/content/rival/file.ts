/** Vixen's file on the player. It holds what she has seen and said, and no conclusions, so it means the same under any balance. */
import { blackboard, type Point, predictor, type World } from "../../ai/index.ts";

/** Where a plane is depends on where it was a moment ago, so a run of notes is less of a sign that a habit has changed. */
const PLACE = { memory: 120, depth: 1 };

/** The choices that she takes notes on. */
export const TOPICS = {
  /** The third of the screen that the plane is in: left, middle or right. */
  seat: predictor({ outcomes: "LMR", ...PLACE, stubbornness: 3e4 }),
  /** Its height: high, low, or along the bottom. */
  height: predictor({ outcomes: "HLB", ...PLACE, stubbornness: 1e6 }),
  /** The way that it breaks from a shot. */
  dodge: predictor({ outcomes: "LR", memory: 200 }),
  /** Whether that is towards the middle of the screen, or outwards. */
  room: predictor({ outcomes: "IO", memory: 150, depth: 1 }),
  /** Whether it then comes back, or stays out. */
  next: predictor({ outcomes: "BS", memory: 150, depth: 1 }),
  /** Whether it climbs, on the cue of stars that are burning out (s) or of an empty sky (e). */
  climb: predictor({ outcomes: "YN", memory: 300, depth: 0, stubbornness: 1e5 }),
  /** Whether it crosses the screen for a supply. */
  supply: predictor({ outcomes: "YN", memory: 40, depth: 0 }),
  /** Whether it turns to the big enemy on one side, or the small one on the other. */
  target: predictor({ outcomes: "BS", depth: 1 }),
  /** After a hit, whether it keeps still, backs off, advances or sidesteps. */
  hurt: predictor({ outcomes: "KBAS", memory: 40, depth: 0 }),
  /** Whether it closes in while she reloads. */
  rush: predictor({ outcomes: "YN", memory: 32, depth: 0 }),
  /** Whether it bombs her barrage. */
  bomb: predictor({ outcomes: "YN", memory: 32, depth: 0 }),
};

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

/** A place on the track is the letter of its column and the capital of its row. A cell's sides are in px. */
const CELL = { width: 10, height: 20 };
const COLUMNS = "abcdefghijklmnopqrstuvwx";
const ROWS = "ABCDEFGHIJKLMNOPQRST";

/** Every string of notes in the file. */
export const NOTEBOOKS = {
  ...TOPICS,
  /** Where the plane has been. */
  track: predictor({ outcomes: ROWS, memory: 400 }),
  /** Whether each guess that she fired on was right. */
  guesses: predictor({ outcomes: "YN", memory: 50 }),
};

export type Notebook = keyof typeof NOTEBOOKS;
export const NOTEBOOK_NAMES = Object.keys(NOTEBOOKS) as Notebook[];

/**
 * How a duel ends: the player drives her off, shoots her down or spares her; she leaves unbeaten, or takes the player's
 * last life. Until one of those, it is unfinished.
 */
export const ENDS = ["drivenOff", "shotDown", "spared", "left", "won", "unfinished"] as const;
export type End = (typeof ENDS)[number];

export interface Ending {
  /** Which of the file's duels it was, from 1. */
  duel: number;
  end: End;
  plane: string;
}

export const MOST_ENDINGS = 12;

export interface RivalFile extends Record<Notebook, string> {
  /** How many duels have begun. */
  duels: number;
  /** The latest duels, the oldest first. */
  endings: readonly Ending[];
  /** The claims that she has made, and not taken back. */
  said: readonly string[];
}

export const rivalFile = blackboard({
  name: "rival",
  scope: "lasting",
  initial: {
    duels: 0,
    ...Object.fromEntries(NOTEBOOK_NAMES.map((name) => [name, ""])),
    endings: [],
    said: [],
  } as unknown as RivalFile,
});

export function note(world: World, notebook: Notebook, outcome: string, cue?: string): void {
  const notes = NOTEBOOKS[notebook].note(rivalFile.get(world)[notebook], outcome, cue);
  rivalFile.set(world, { [notebook]: notes });
}

export function noteTrack(world: World, { x, y }: Point): void {
  note(world, "track", ROWS.charAt(y / CELL.height), COLUMNS.charAt(x / CELL.width));
}

/** The middle of the cell that the plane was in, each time that she looked. */
export const placesIn = ({ track }: RivalFile): Point[] =>
  [...track.matchAll(/([a-x])([A-T])/g)].map(([, column = "", row = ""]) => ({
    x: (COLUMNS.indexOf(column) + 0.5) * CELL.width,
    y: (ROWS.indexOf(row) + 0.5) * CELL.height,
  }));

/** Notes how the latest duel has ended, in place of what was noted of it before. */
export function noteEnd(world: World, end: End): void {
  const { duels, endings } = rivalFile.get(world);
  // A file that was burnt in the middle of this duel knows nothing of it.
  if (duels === 0) return;
  const earlier = endings.filter(({ duel }) => duel !== duels);
  const ending = { duel: duels, end, plane: world.player.plane };
  rivalFile.set(world, { endings: [...earlier, ending].slice(-MOST_ENDINGS) });
}

export const timesNoted = (notes: string, letter: string): number => notes.split(letter).length - 1;
