/** What Vixen says while she fights: her claims, as sure as she is of them, and how they turn out. */
import {
  behaviour,
  type Enemy,
  type Message,
  msg,
  type Phrase,
  say,
  ticks,
  type World,
} from "../../ai/index.ts";
import {
  type Belief,
  beliefIn,
  beliefsIn,
  CLAIMS,
  type ClaimName,
  hasLapsed,
  hasTurned,
  isClaimName,
} from "./claims.ts";
import { type RivalFile, rivalFile } from "./file.ts";
import { duelNotes, isLosing } from "./guess.ts";
import { CLAIM_LINES, LOW_SEAT_LINES, NEW_PLANE_LINES, RECALLS, REMARKS, scoreLines } from "./lines.ts";

/** A line is left up for this long before the next. She thinks what to say only so often. */
const LINE_TICKS = ticks(2.5);
const THINK_TICKS = ticks(0.5);
/** One claim is left to sink in for this long before the next. */
const CLAIM_TICKS = ticks(4.5);
/** By this age, she admits it if she has nothing. */
const BAFFLED_AT = ticks(7);
/** The most that she claims in the first duel that she ever fights, and in any other. */
const MOST_CLAIMS = { first: 2, later: 3 };

type Remark = keyof typeof REMARKS;

interface Memory {
  spokeAt: number;
  /** The age at which she next looks for a claim to make. */
  claimsAt: number;
  /** She makes each remark once in a duel. */
  remarked: Remark[];
  /** What she has taken back in this duel, and will not claim again in it. */
  retracted: ClaimName[];
}

interface Line {
  text: Message;
  claim?: ClaimName;
  mood?: "surprised";
}

/** Each duel has the next of a line's variants. */
const variantOf = <Variant>(lines: readonly Variant[], { duels }: RivalFile): Variant =>
  lines[duels % lines.length] as Variant;

/** A plane's title is its name with a capital. Her file may name one that a later release added. */
const titleOf = (plane: string): Phrase => ({ text: plane.charAt(0).toUpperCase() + plane.slice(1) });

/** What she says of the last duel as a new one begins, if she remembers it. Ask before the new one is counted. */
export function recallOf(file: RivalFile, planeNow: string): Message | undefined {
  const last = file.endings.at(-1);
  if (!last) return undefined;
  // Sparing her, or shooting her down, is more to talk about than a change of plane.
  const isNewPlane = last.plane !== planeNow && last.end !== "spared" && last.end !== "shotDown";
  return isNewPlane
    ? msg(variantOf(NEW_PLANE_LINES, file), { plane: titleOf(planeNow), before: titleOf(last.plane) })
    : msg(variantOf(RECALLS[last.end], file), { plane: titleOf(last.plane) });
}

/** What she makes of her score as she is beaten, if it is clear enough to speak of. */
export function scoreLineOf(self: Enemy, world: World): Message | undefined {
  const { right, wrong } = duelNotes.get(self);
  if (Math.max(right, wrong) < 2 || right === wrong) return undefined;
  return variantOf(scoreLines(right, wrong), rivalFile.get(world));
}

/** A belief in her words: a guess, or a figure once she is sure. */
export function wordsFor({ claim, isSure, times, chances }: Belief, file: RivalFile): Message {
  const [guess, figure] = CLAIM_LINES[claim];
  // Nearly always is not rounded up to always.
  const outOf = (whole: number): number =>
    Math.min(Math.round((whole * times) / chances), times < chances ? whole - 1 : whole);
  if (isSure) return msg(figure, { tenths: outOf(10), percent: outOf(100) });
  const isLow = beliefIn(file, "flies-low") ?? beliefIn(file, "hugs-bottom");
  return (isLow && LOW_SEAT_LINES[claim]) || guess;
}

function admitChange(self: Enemy, world: World, memory: Memory): Line | undefined {
  const file = rivalFile.get(world);
  const { standing } = duelNotes.get(self);
  const isStanding = (claim: ClaimName): boolean => standing.some((each) => each.claim === claim);
  const outdated = file.said
    .filter(isClaimName)
    .find((claim) => hasLapsed(file, claim) || (isStanding(claim) && hasTurned(file, claim)));
  if (!outdated) return undefined;
  memory.retracted.push(outdated);
  rivalFile.set(world, { said: file.said.filter((claim) => claim !== outdated) });
  duelNotes.set(self, { standing: standing.filter(({ claim }) => claim !== outdated) });
  return { text: CLAIM_LINES[outdated][2], mood: "surprised" };
}

function makeClaim(self: Enemy, world: World, memory: Memory): Line | undefined {
  const file = rivalFile.get(world);
  const { standing } = duelNotes.get(self);
  const isFirstDuel = file.duels <= 1;
  if (self.age < memory.claimsAt || standing.length >= MOST_CLAIMS[isFirstDuel ? "first" : "later"])
    return undefined;
  memory.claimsAt = self.age + CLAIM_TICKS;
  const subjects = standing.map(({ claim }) => CLAIMS[claim].subject);
  const belief = beliefsIn(file).find(
    ({ claim }) =>
      !subjects.includes(CLAIMS[claim].subject) &&
      !memory.retracted.includes(claim) &&
      !hasTurned(file, claim),
  );
  if (!belief) return undefined;
  // She is sure of nobody whom she has only just met.
  const { claim } = belief;
  const isSure = belief.isSure && !isFirstDuel;
  duelNotes.set(self, { standing: [...standing, { claim, isSure, right: 0, wrong: 0 }] });
  rivalFile.set(world, { said: [...file.said.filter((each) => each !== claim), claim] });
  return { text: wordsFor({ ...belief, isSure }, file), claim };
}

function remark(self: Enemy, world: World, memory: Memory): Line | undefined {
  const { standing, guess, right, wrong } = duelNotes.get(self);
  const verdict = guess && world.tick - guess.settledAt <= 2 * THINK_TICKS ? guess.verdict : "open";
  const due: [Remark, boolean][] = [
    ["givesUp", standing.some(isLosing)],
    ["wrong", verdict === "wrong"],
    ["right", verdict === "right"],
    ["unreadable", self.age >= BAFFLED_AT && standing.length + right + wrong === 0],
  ];
  const [name] = due.find(([each, isDue]) => isDue && !memory.remarked.includes(each)) ?? [];
  if (!name) return undefined;
  memory.remarked.push(name);
  return {
    text: variantOf(REMARKS[name], rivalFile.get(world)),
    ...(name === "wrong" && { mood: "surprised" }),
  };
}

export const talk = behaviour({
  name: "talk",
  about: "Names the player's habits, as sure as it is of them, and admits it when it is wrong.",
  enter: (): Memory => ({ spokeAt: 0, claimsAt: 0, remarked: [], retracted: [] }),
  update(self, world, _params, memory) {
    if (world.events.some(({ type }) => type === "radio")) memory.spokeAt = self.age;
    const isFighting = self.state !== "leave" && !self.dismissed;
    if (!isFighting || self.age % THINK_TICKS !== 0 || self.age - memory.spokeAt < LINE_TICKS) return;
    const line =
      admitChange(self, world, memory) ?? makeClaim(self, world, memory) ?? remark(self, world, memory);
    if (!line) return;
    say(self, world, { speaker: "vixen", ...line });
    memory.spokeAt = self.age;
  },
});
