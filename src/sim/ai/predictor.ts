/**
 * Predicts a choice from those that came before. What it has seen is a string of notes, which a blackboard can hold:
 * a capital for each outcome, the oldest first, after a small letter if it had a cue. The counts are made from the
 * notes when they are asked for, so taking a note costs next to nothing.
 */
import * as v from "valibot";
import { best, sum } from "../math/lists.ts";
import { check, fields, mismatch, numberFrom, rule, wholeFrom } from "../validation.ts";

export interface PredictorOptions {
  /** A different capital for each thing that can happen, such as "LR". */
  outcomes: string;
  /** How many letters it keeps. */
  memory?: number;
  /** How many of the latest outcomes may be the context of the next. */
  depth?: number;
  /** How many times likelier the notes must be as two habits than as one, before it forgets the older. */
  stubbornness?: number;
}

export interface Prediction {
  /** The likeliest outcome, and its chance from 0 to 1. */
  outcome: string;
  chance: number;
  chances: Record<string, number>;
}

export interface Predictor {
  outcomes: string;
  memory: number;
  /** The notes with one more. */
  note(notes: string, outcome: string, cue?: string): string;
  /** How often each outcome has come since the habit last changed: on this cue, if one is given. */
  count(notes: string, cue?: string): Record<string, number>;
  predict(notes: string, cue?: string): Prediction;
  /** For each note, Y if it could be predicted from those before it, and N if not. */
  record(notes: string): string;
}

const OptionsSchema = fields({
  outcomes: rule<string>(
    'two or more different capitals, such as "LR"',
    (input) => typeof input === "string" && /^[A-Z]{2,}$/.test(input) && new Set(input).size === input.length,
  ),
  memory: v.optional(wholeFrom(2, 2000), 100),
  depth: v.optional(wholeFrom(0, 4), 2),
  stubbornness: v.optional(numberFrom(1, 1e12), 1000),
});

interface Note {
  cue: string;
  /** Its place among the outcomes. */
  outcome: number;
}

/** How often each outcome has come in one context. */
type Counts = number[];

/** Half a note is allowed for each outcome, so that none is ever impossible (Krichevsky and Trofimov's estimate). */
const chanceIn = (counts: Counts, outcome: number): number =>
  ((counts[outcome] as number) + 0.5) / (sum(counts) + counts.length / 2);

function add(counts: Counts, outcome: number): void {
  counts[outcome] = (counts[outcome] as number) + 1;
}

/** One way to read the notes: by so many of the latest outcomes, with or without the cue. */
interface Reading {
  depth: number;
  isCued: boolean;
  /** Its share of a prediction, which follows how well it has predicted so far. */
  weight: number;
  contexts: Map<string, Counts>;
}

/** Weight that each reading is given after each note, so that one which did badly can still come back. */
const SECOND_CHANCE = 0.002;

/** The same notes are often asked about on tick after tick, so the last answer is kept. */
function keepingLast<Answer extends object>(
  answer: (notes: string, cue: string) => Answer,
): (notes: string, cue?: string) => Answer {
  let last: { notes: string; cue: string; answer: Answer } | undefined;
  return (notes, cue = "") => {
    checkQuery(notes, cue);
    if (last?.notes !== notes || last.cue !== cue)
      last = { notes, cue, answer: Object.freeze(answer(notes, cue)) };
    return last.answer;
  };
}

function checkQuery(notes: string, cue: string): void {
  if (typeof notes !== "string") throw new RangeError(`predictor: notes: ${mismatch("text", notes)}`);
  if (!/^[a-z]?$/.test(cue)) throw new RangeError(`predictor: cue: ${mismatch("one small letter", cue)}`);
}

export function predictor(options: PredictorOptions): Predictor {
  const { outcomes, memory, depth, stubbornness } = check("predictor", OptionsSchema, options);
  const letters = [...outcomes];
  const noCounts = (): Counts => letters.map(() => 0);
  const byLetter = (values: number[]): Record<string, number> =>
    Object.freeze(Object.fromEntries(letters.map((letter, index) => [letter, values[index] as number])));

  /** A letter that is no outcome is passed over, as stored notes may be older than the list of outcomes. */
  const parse = (notes: string): Note[] =>
    [...notes.matchAll(/([a-z]?)([A-Z])/g)]
      .map(([, cue = "", letter = ""]) => ({ cue, outcome: outcomes.indexOf(letter) }))
      .filter(({ outcome }) => outcome >= 0);

  /** For each note in turn, the chance that the counts of those before it gave it. */
  function chancesAlong(notes: Note[]): number[] {
    const counts = noCounts();
    return notes.map(({ outcome }) => {
      const chance = chanceIn(counts, outcome);
      add(counts, outcome);
      return chance;
    });
  }

  /** The notes since the point at which they most look like two habits, if they do enough. */
  function sinceChange(notes: Note[]): Note[] {
    const [forwards, backwards] = [chancesAlong(notes), chancesAlong(notes.toReversed()).reverse()];
    // Moving the split past a note takes its chance from the later habit, and gives it to the earlier.
    let [odds, bestOdds, split] = [1, stubbornness, 0];
    for (let at = 0; at < notes.length; at++) {
      if (odds > bestOdds) [bestOdds, split] = [odds, at];
      odds *= (forwards[at] as number) / (backwards[at] as number);
    }
    return split === 0 ? notes : sinceChange(notes.slice(split));
  }

  /** Goes through the notes, predicting each before it counts it. Gives how that went, and the chances for the next. */
  function study(notes: Note[], nextCue: string): { record: string; chances: number[] } {
    const readings: Reading[] = [];
    for (let back = 0; back <= depth; back++)
      for (const isCued of [false, true])
        readings.push({ depth: back, isCued, weight: 1 / (1 + back), contexts: new Map() });
    let [history, record] = ["", ""];

    function countsOf({ depth: back, isCued, contexts }: Reading, cue: string): Counts {
      const context = (isCued ? cue : "") + history.slice(Math.max(0, history.length - back));
      if (!contexts.has(context)) contexts.set(context, noCounts());
      return contexts.get(context) as Counts;
    }
    function chancesOn(cue: string): number[] {
      const votes = letters.map((_, outcome) =>
        sum(readings.map((each) => each.weight * chanceIn(countsOf(each, cue), outcome))),
      );
      return votes.map((vote) => vote / sum(votes));
    }

    for (const { cue, outcome } of notes) {
      const chances = chancesOn(cue);
      record += chances.indexOf(Math.max(...chances)) === outcome ? "Y" : "N";
      for (const reading of readings) {
        const counts = countsOf(reading, cue);
        reading.weight *= chanceIn(counts, outcome);
        add(counts, outcome);
      }
      const total = sum(readings.map(({ weight }) => weight));
      for (const reading of readings) reading.weight = reading.weight / total + SECOND_CHANCE;
      history += letters[outcome];
    }
    return { record, chances: chancesOn(nextCue) };
  }

  return {
    outcomes,
    memory,
    note(notes, outcome, cue = "") {
      if (!letters.includes(outcome))
        throw new RangeError(`predictor: outcome: ${mismatch(`one of ${letters.join(", ")}`, outcome)}`);
      checkQuery(notes, cue);
      return (notes + cue + outcome).slice(-memory);
    },
    count: keepingLast((notes, cue) => {
      const counts = noCounts();
      for (const { outcome } of sinceChange(parse(notes).filter((note) => !cue || note.cue === cue)))
        add(counts, outcome);
      return byLetter(counts);
    }),
    predict: keepingLast((notes, cue) => {
      const chances = byLetter(study(sinceChange(parse(notes)), cue).chances);
      const outcome = best(letters, (letter) => chances[letter] as number) as string;
      return { outcome, chance: chances[outcome] as number, chances };
    }),
    record(notes) {
      checkQuery(notes, "");
      return study(parse(notes), "").record;
    },
  };
}
