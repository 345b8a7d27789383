/** A guess is a claim put to the test: she marks where the player will be, fires on it, and is right or wrong. */
import {
  awardBonus,
  behaviour,
  blackboard,
  distance,
  type Enemy,
  type Point,
  showTell,
  type World,
} from "../../ai/index.ts";
import { CLAIMS, type ClaimName } from "./claims.ts";
import { note } from "./file.ts";

/** A patch of the field, by its centre. */
export interface Mark extends Point {
  halfWidth: number;
  halfHeight: number;
}

export interface Guess extends Mark {
  claim: ClaimName;
  /** The ticks at which she marked it, at which she fires, and by which that fire has passed. */
  madeAt: number;
  firesAt: number;
  passesAt: number;
  /** She is right if the plane is on the mark at any tick between these. */
  from: number;
  until: number;
  /** A bomb, or a hit taken off the mark, makes it `void`. */
  verdict: "open" | "right" | "wrong" | "void";
  /** The tick of the verdict. */
  settledAt: number;
}

/** A claim that she has made in this duel. */
export interface Standing {
  claim: ClaimName;
  isSure: boolean;
  right: number;
  wrong: number;
}

export const duelNotes = blackboard({
  name: "duel",
  scope: "enemy",
  initial: {
    standing: [] as Standing[],
    /** The claim that her present move is counting on. */
    intent: null as ClaimName | null,
    guess: null as Guess | null,
    right: 0,
    wrong: 0,
  },
});

/** Once she has been wrong this many more times than right, she stops firing on a claim. */
const PATIENCE = 2;

export const isLosing = ({ right, wrong }: Standing): boolean => wrong - right >= PATIENCE;

/** The claims that she will fire on. */
export const claimsInPlay = (self: Enemy): ClaimName[] =>
  duelNotes.get(self).standing.flatMap((each) => (isLosing(each) ? [] : each.claim));

export function openGuessOf(self: Enemy): Guess | undefined {
  const { guess } = duelNotes.get(self);
  return guess?.verdict === "open" ? guess : undefined;
}

/** Within this many px of her, the player has closed in. */
export const CLOSE = 130;

function comesTrue(guess: Guess, self: Enemy, { player }: World): boolean {
  if (guess.claim === "bombs-barrages") return player.blast > 0;
  if (guess.claim === "rushes-reloads") return distance(self, player) < CLOSE;
  return Math.abs(player.x - guess.x) <= guess.halfWidth && Math.abs(player.y - guess.y) <= guess.halfHeight;
}

function verdictOn(guess: Guess, self: Enemy, world: World): Guess["verdict"] {
  const { player, tick } = world;
  if (player.respawnTicks > 0 || self.state === "leave") return "void";
  const isStruck = player.deathbombTicks > 0;
  if ((tick >= guess.from || (isStruck && tick > guess.firesAt)) && comesTrue(guess, self, world))
    return "right";
  if (player.blast > 0 || (isStruck && tick > guess.firesAt)) return "void";
  return tick >= guess.until ? "wrong" : "open";
}

/** What it pays to prove her wrong. It is double if she was sure. */
const STAKE = { common: 500, rare: 1500 };

export const wager = behaviour({
  name: "wager",
  about: "Keeps the score of its guesses. A wrong one pays the player, and throws it.",
  update(self, world) {
    const guess = openGuessOf(self);
    const verdict = guess && verdictOn(guess, self, world);
    if (!guess || !verdict || verdict === "open") return;
    duelNotes.set(self, { guess: { ...guess, verdict, settledAt: world.tick } });
    if (verdict === "void") return;

    const { standing, [verdict]: score } = duelNotes.get(self);
    const isTested = ({ claim }: Standing): boolean => claim === guess.claim;
    duelNotes.set(self, {
      [verdict]: score + 1,
      standing: standing.map((each) => (isTested(each) ? { ...each, [verdict]: each[verdict] + 1 } : each)),
    });
    note(world, "guesses", verdict === "right" ? "Y" : "N");
    if (verdict === "right") return;
    const stake = CLAIMS[guess.claim].isCommon ? STAKE.common : STAKE.rare;
    awardBonus(world, "outfoxed", standing.find(isTested)?.isSure ? 2 * stake : stake, self);
    showTell(self, world, "lost", 1);
  },
  inspect(self) {
    const guess = openGuessOf(self);
    return { predictions: guess ? [{ x: guess.x, y: guess.y, label: guess.claim }] : [] };
  },
});
