import type { Rng } from "../math/random.ts";
import type { Message } from "../message.ts";
import type { WorldOptions } from "../options.ts";
import type { Stage } from "../stage.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";

/** All that makes one mode unlike another. No field has a default, so a new mode must settle each. */
export interface ModeDefinition extends ModeText, ModeCourse, ModeRules, ModeRecords {}

/** What the player is told. */
interface ModeText {
  title: string;
  /** For a board, a result and a shared score, where there is less room. */
  shortTitle: string;
  summary: string;
  /** Its glyph in the Modes menu, which starts it with one tap. Null if it has a screen of its own, or is in no menu. */
  icon: "flag" | "graph" | "cup" | "chevrons" | "target" | null;
  /** The card that opens a stage. */
  briefing(world: World): Briefing;
  /** The story that a win ends with, after a continue and with none. Null goes straight to the results. */
  endings: { continued: string; earned: string } | null;
}

export interface Briefing {
  heading: Message;
  title: Message;
  text: string;
  /** It shows what the enemy has bred, and so stays up for longer. */
  isReport?: boolean;
}

/** What is flown, and when it ends. */
interface ModeCourse {
  /** Changes the options that a world is made from. Null takes them as they are given. */
  setUp: ((options: WorldOptions) => WorldOptions) | null;
  /** Adds to a new world what only this mode has. */
  begin: ((world: World, options: WorldOptions) => void) | null;
  /** It is won after `one` stage, after `all` that are left, or never. */
  stages: "one" | "all" | "unending";
  /** Each stage starts where its boss is met, with the guns that its own waves would have given. */
  skipsWaves: boolean;
  /** Its seed alone picks its squadrons, so a challenge needs no lineup, and a stage's number has no limit. */
  composesWaves: boolean;
  waveCount(stage: Stage, seed: number): number;
  /** The wave numbered `world.progress.wave`. `rng` is that wave's own. */
  nextWave(world: World, rng: Rng): Wave;
  /** Runs on each tick of the waves, and says whether it is time for the next, or for the boss. */
  paceWaves(world: World): boolean;
  /** Moves the run on by a tick. `advanceStage` goes through a stage's phases, with the fields above. */
  advance(world: World): void;
}

/** How hard it is, and what it gives. */
interface ModeRules {
  /** Whether the threat may follow the player. */
  adapts: boolean;
  /** The skill of an enemy that spawns now. */
  skill(world: World): number;
  /** What multiplies the health of a stage's boss or mid-boss. Null leaves it as it is. */
  bossHealth: ((world: World) => number) | null;
  /** Whether a kind with the `steady` habit keeps to the skill that the level starts with. */
  steadyKinds: boolean;
  /** Whether the director spares a player who struggles. */
  mercy: boolean;
  continues: boolean;
  /** Whether a high score earns lives. */
  extraLives: boolean;
  /** Only a stage that is flown whole, as it was written, has medals. */
  medals: boolean;
  /** Whether the enemy starts with what it learnt in earlier runs. */
  usesLastingMemory: boolean;
}

/** What the save keeps of a run, and what can be done with it. */
interface ModeRecords {
  /** Whether what the enemy learns in it is kept for later runs. */
  updatesLastingMemory: boolean;
  /**
   * There is a board of scores for each `level`, for each `stage` on each level, or for each `date`.
   * With `stage` the player picks the stage. With `date` the seed is the date, and the level is normal.
   */
  boards: "level" | "stage" | "date" | null;
  /** Whether a run that is left can be continued. The save has room for one `main` run and one on the `side`. */
  kept: "main" | "side" | "never";
  /** Whether it has replays and challenges. */
  shared: boolean;
  /** Its worlds have a `race`, which drafts from the career's decks and leaves a nemesis. */
  breeds: boolean;
  /** Whether a best run, or a friend's, can be raced. */
  ghosts: boolean;
  /** It wins nothing for the career, may show the X-ray, and is tried again from the same fight. */
  practice: boolean;
  /** Whether getting to a stage opens it. `inOrder` opens nothing from a stage that is not yet open itself. */
  opensStages: "always" | "inOrder" | "never";
}
