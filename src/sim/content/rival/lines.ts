/** What Vixen says of the player. A line is a whole sentence, and `{name}` stands for a value. */
import { msg, msgTable, type Phrase, plural } from "../../ai/index.ts";
import type { ClaimName } from "./claims.ts";
import type { End } from "./file.ts";

/** As a guess; with its figure; and when it is no longer so. */
type Wording = readonly [guess: string, figure: string, changed: string];

// Translators: Vixen says it, when the player has changed a habit. A break is a sudden dodge to one side.
const { MOVED, NEW_BREAK, NEW_HEIGHT, NEW_NERVE, NEW_STEP, NEW_MENU } = msgTable({
  MOVED: "You've moved house. I'll amend the file.",
  NEW_BREAK: "That's a new break. When did you learn it?",
  NEW_HEIGHT: "A new altitude. It suits you.",
  NEW_NERVE: "You take a hit differently now. Noted.",
  NEW_STEP: "Your second step has changed. Nicely.",
  NEW_MENU: "You pick your targets differently now.",
});

// Translators: Vixen says it, of a habit in the player's flying. A break is a sudden dodge to one side, and {tenths} is from 6 to 10.
export const CLAIM_LINES = msgTable<Record<ClaimName, Wording>>({
  "sits-left": ["You like the left, I think.", "You're on the left {percent}% of the time.", MOVED],
  "sits-right": ["You like the right, I think.", "You're on the right {percent}% of the time.", MOVED],
  "sits-middle": ["Middle of the road, aren't you?", "Dead centre, {percent}% of the time.", MOVED],
  "breaks-left": ["You break left, I suspect.", "You break left {tenths} times in 10.", NEW_BREAK],
  "breaks-right": ["You break right, I suspect.", "You break right {tenths} times in 10.", NEW_BREAK],
  alternates: ["Left, right, left. Is that a march?", "You switch sides {tenths} breaks in 10.", NEW_BREAK],
  "breaks-inward": [
    "You break for the middle, I fancy.",
    "You break inwards {tenths} times in 10.",
    NEW_BREAK,
  ],
  "keeps-a-rhythm": [
    "Your breaks have a tune, I think.",
    "I can hum {tenths} of your breaks in 10.",
    "You've changed your tune.",
  ],
  "flies-high": ["You like it up close, I think.", "You fly high {percent}% of the time.", NEW_HEIGHT],
  "flies-low": ["You keep low, I think. Most do.", "Low and level, {percent}% of the time.", NEW_HEIGHT],
  "hugs-bottom": [
    "Any further back and you'd be home.",
    "Back to the wall, {percent}% of the time.",
    NEW_HEIGHT,
  ],
  "doubles-back": [
    "You dodge, then come back. Don't you?",
    "You double back {tenths} times in 10.",
    NEW_STEP,
  ],
  "stays-out": ["One dodge, then you park, I think.", "You dodge and stay, {tenths} times in 10.", NEW_STEP],
  "climbs-for-stars": [
    "Fond of shiny things, I think.",
    "You climb for stars {tenths} times in 10.",
    "Off the stars? Such discipline.",
  ],
  "chases-supplies": [
    "I doubt you can leave a crate alone.",
    "You chase {tenths} supplies in 10.",
    "You let a crate go. Who are you?",
  ],
  "big-first": ["Biggest target first, I'd guess.", "Big ones first, {tenths} times in 10.", NEW_MENU],
  "small-first": ["You pick on the small ones, I think.", "Small fry first, {tenths} times in 10.", NEW_MENU],
  "freezes-when-hit": [
    "You freeze when you're hit, I think.",
    "You freeze after {tenths} hits in 10.",
    NEW_NERVE,
  ],
  "backs-off-when-hit": [
    "Sting you, and you back off. Yes?",
    "You back off after {tenths} hits in 10.",
    NEW_NERVE,
  ],
  "charges-when-hit": [
    "A temper, I think. Hit you, and you charge.",
    "You charge after {tenths} hits in 10.",
    NEW_NERVE,
  ],
  "rushes-reloads": [
    "You can't resist a reload, can you?",
    "You rush {tenths} of my reloads in 10.",
    "You've stopped rushing me. Pity.",
  ],
  "bombs-barrages": [
    "Quick on the bomb, I think.",
    "You bomb {tenths} of my barrages in 10.",
    "Saving your bombs now? Sensible.",
  ],
});

/** Her guess at a seat, when she can also tell that the player is not high. */
// Translators: Vixen says it, of where on the screen the player flies.
export const LOW_SEAT_LINES = msgTable<Partial<Record<ClaimName, string>>>({
  "sits-left": "You like it low and left, I think.",
  "sits-right": "You like it low and right, I think.",
});

/** How she opens, after a duel that ended so. A plane's name stands alone, so that no word has to agree with it. */
// Translators: Vixen says it, of her last duel with the player. {plane} is the name of the plane that the player flew.
export const RECALLS = msgTable<Record<End, readonly string[]>>({
  drivenOff: [
    "{plane}, was it? That plane cost me a wing.",
    "{plane}. I've been studying that plane.",
    "You won the last one. I've seen why.",
  ],
  shotDown: ["{plane}. That plane shot me down. I walked home.", "New plane. You broke the last one."],
  spared: ["You had me, and held fire. Why?", "{plane}. I owe that plane a life. Awkward."],
  left: ["{plane}, was it? You never touched me. Try again.", "Last time I left early. Miss me?"],
  won: ["The latest kill painted under my canopy: {plane}.", "They fished you out, then. Good."],
  unfinished: ["You left in the middle. Where were we?"],
});

// Translators: Vixen says it, to a player who has changed planes. {before} and {plane} are the planes' names.
export const NEW_PLANE_LINES = msgTable([
  "{plane}, now? Same hands, though.",
  "{before} last time, {plane} today. Bold.",
]);

// Translators: Vixen says it in a duel, of her guesses at where the player will fly.
export const REMARKS = msgTable({
  right: ["There you are.", "Right on the mark.", "As written.", "Punctual, too."],
  wrong: ["Oh! That's not in my notes.", "Wrong. How refreshing.", "Well. I liked that.", "Do that again."],
  /** She has lost too often on one claim, and stops firing on it. */
  givesUp: ["That page is costing me. Enough.", "I'm not paying for that one again."],
  unreadable: [
    "I can't read you. Yet.",
    "Not one habit. Do you toss a coin?",
    "Pages of notes, and nothing. Lovely.",
  ],
});

// Translators: Vixen says it as she is beaten, of how many of her own guesses were right or wrong.
export function scoreLines(right: number, wrong: number): Phrase[] {
  const guesses = right + wrong;
  if (right > wrong)
    return [
      msg("I called {right} of {guesses}, and you still won. Rude.", { right, guesses }),
      plural(
        right,
        "Right # time in {guesses}, and beaten. Hm.",
        "Right # times in {guesses}, and beaten. Hm.",
        { guesses },
      ),
    ];
  return [
    plural(
      wrong,
      "Wrong # time in {guesses}. I must start a new page.",
      "Wrong # times in {guesses}. I must start a new page.",
      { guesses },
    ),
    plural(wrong, "You fooled me # time. I enjoyed it.", "You fooled me # times. I enjoyed each."),
  ];
}
