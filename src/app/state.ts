import { type ReadonlySignal, signal } from "@preact/signals";
import { localDay } from "../career/calendar.ts";
import type { LabRequest } from "../platform/links.ts";
import type { Challenge } from "../replay/challenge.ts";
import type { Replay } from "../replay/replay.ts";
import type { Score, SuspendedRun } from "../save/save.ts";
import type { Message, Weapon } from "../sim/internal.ts";
import type { Playable } from "../view/types.ts";
import type { Line } from "./radio.ts";
import type { Run } from "./run.ts";
import type { RunOptions } from "./run-options.ts";

/**
 * title → flying ⇄ paused, with a countdown on every way back in.
 * When a run ends, a banner says how (ended). Then comes the offer of a continue, or the campaign's ending, if either
 * is due, and then the results (over).
 */
export type Phase =
  "title" | "countdown" | "flying" | "paused" | "ended" | "continueOffer" | "ending" | "over" | "broken";

/** All that the menus are drawn from, besides the save. */
export interface AppState {
  phase: Phase;
  /** The player's own date. */
  today: string;
  run?: Run;
  /** The run as the view plays it, and whether Practice shows it under X-ray. */
  playable?: Playable;
  xray?: boolean;
  /** The guns that Practice is flown with, if not the plane's own, and whether its hits cost nothing. */
  weapon?: Weapon;
  durable?: boolean;
  /** The countdown's number. */
  count?: number;
  /** Whether the cards of a draft are up. */
  isDrafting?: boolean;
  hasBombs?: boolean;
  /** Whether a challenge's score has been passed. */
  beaten?: boolean;
  /** The last rank whose fanfare has sounded. */
  cheered?: number;
  /** The finished run's score, if it made its board. */
  entry?: Score;
  /** A challenge that a link has brought, and a new run that waits for the player's consent to replace the suspended one. */
  challenge?: Challenge;
  pending?: RunOptions;
  /** Another tab has kept `other` since this run stopped. `goOn` carries on with this run in its place. */
  conflict?: { other: SuspendedRun; goOn(): void };
  /** Set while the lab takes the title's place: after a link or a reload, and behind a stage that it has started. */
  lab?: LabRequest;
  /** The code of a friend's nemesis, which likewise takes the title's place and stays behind the fight. */
  nemesis?: string;
  /** So does a replay that is being raced. */
  replay?: Replay;
  failure?: "noWebGl" | "crash";
  /** A sentence to show for a few seconds. */
  notice?: Message;
  /** A notice about the save. It is given only once, so no other may take its place. */
  warning?: Message;
  hidden?: boolean;
  /** The volumes are being set, so there is sound even in a pause. */
  listening?: boolean;
}

/** What is on the radio, and whether the fight has stopped for a moment. */
interface RadioState {
  line?: Line;
  truce?: boolean;
}

interface FieldsSignal<Fields> extends ReadonlySignal<Fields> {
  /** Tells the listeners only if something differs, so it is cheap to call every tick. */
  change(change: Partial<Fields>): void;
}

export interface State extends FieldsSignal<AppState> {
  /** It changes in mid-fight, so it has listeners of its own. */
  radio: FieldsSignal<RadioState>;
}

function fieldsSignal<Fields extends object>(first: Fields): FieldsSignal<Fields> {
  const fields = signal(first);
  return Object.assign(fields, {
    change(change: Partial<Fields>): void {
      const current = fields.peek();
      const keys = Object.keys(change) as (keyof Fields)[];
      if (keys.some((key) => change[key] !== current[key])) fields.value = { ...current, ...change };
    },
  });
}

export const createState = (): State =>
  Object.assign(fieldsSignal<AppState>({ phase: "title", today: localDay().date }), {
    radio: fieldsSignal<RadioState>({}),
  });

/** Whether the player has the controls, rather than the menus. */
export const isInPlay = (phase: Phase): boolean =>
  phase === "flying" || phase === "countdown" || phase === "ended";
