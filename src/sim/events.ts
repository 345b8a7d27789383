import type { Phrase } from "./message.ts";
import type { Supply, Tell, Weapon } from "./names.ts";
import type { Combination } from "./player/combinations/index.ts";
import type { Upgrade } from "./player/upgrades/index.ts";
import type { Side } from "./set-pieces/routes.ts";

interface At {
  x: number;
  y: number;
}

interface OfEnemy extends At {
  id: number;
  kind: string;
}

export type Bonus =
  "formation" | "outwitted" | "surplus" | "cancel" | "swift" | "flawless" | "outfoxed" | "drivenOff";

/** One line on the radio. */
export interface Speech {
  /** One of the cast (`vixen`, `overlord`, `wingmate` or `commander`), or else an enemy's kind. */
  speaker?: string;
  /** In English. */
  text: string;
  /** If the line has values: the message that `text` was filled in from, for the page to translate. */
  phrase?: Phrase;
  /** A stable name for the habit that it states, guess or not. */
  claim?: string;
  /** A stable name for a line that a player should hear only once. A line without one may be said in every run. */
  once?: string;
  /** Picks another of the speaker's portraits. */
  mood?: string;
  /** By default it is `urgent`: about the fight as it is now. A `scene` comes before that, and `story` and an `aside` wait. */
  priority?: "scene" | "urgent" | "story" | "aside";
}

/** What happened in one tick, for the view, the audio, the director and tests. */
export type GameEvent =
  // The player
  | ({ type: "nearMiss" | "star"; points: number } & At)
  /** A star has burnt out, and the next is worth less. */
  | ({ type: "starMissed" } & At)
  | { type: "shot"; weapon: Weapon; size: number }
  /** The guns have gained a level. */
  | ({ type: "power"; power: number } & At)
  | ({ type: "trick"; trick: string } & At)
  /** What upgrades do besides fire shots: an explosion, a bolt of lightning that ends here, and ice. */
  | ({ type: "blast"; radius: number } & At)
  | ({ type: "zap"; from: At } & At)
  | ({ type: "freeze" } & At)
  /** Something touched the plane. Unless a bomb follows within 8 ticks, `hurt` or `shielded` does. */
  | ({ type: "struck"; by: string; id: number } & At)
  | ({ type: "hurt" | "shielded" | "death" | "respawn" | "bomb" | "extraLife" } & At)
  | ({ type: "pickup"; supply: Supply } & At)
  | ({ type: "bonus"; bonus: Bonus; points: number } & At)
  /** A bonus that content names for itself. */
  | ({ type: "bonus"; bonus: "feat"; name: string; title: string; points: number } & At)
  /** The chain has earned a higher multiplier. */
  | { type: "multiplier"; multiplier: number }
  // Enemies. A `hit` is placed where the shot landed; a `deflect` is a shot that did no damage.
  | ({ type: "spawn" | "hit" | "deflect" | "ram" } & OfEnemy)
  | ({ type: "escape"; seen: boolean } & OfEnemy)
  /** The field was full, so an enemy of this kind did not spawn. */
  | { type: "crowded"; kind: string }
  | ({ type: "kill"; points: number } & OfEnemy)
  /** One beat of a gun's volley, counted from 0. `gap` is the ticks since that gun's last beat, if it had one. */
  | ({ type: "volley"; gun: string; beat: number; bullets: number; gap: number | null } & OfEnemy)
  | ({ type: "state"; from: string; to: string } & OfEnemy)
  /** What one of its trees runs has changed. `tree` is that tree's label, and `path` is empty if nothing runs. */
  | ({ type: "branch"; tree: string; path: string } & OfEnemy)
  | ({ type: "tell"; tell: Tell } & OfEnemy)
  /** Someone speaks. An enemy also says which it is, and where. */
  | ({ type: "radio" } & Speech & OfEnemy)
  | ({ type: "radio" } & Speech)
  /** A boss has moved on to its next phase. */
  | ({ type: "phase"; phase: number } & OfEnemy)
  /** A boss begins an attack, its first included. */
  | ({ type: "attack"; phase: number; title: string } & OfEnemy)
  /** A boss begins to change into a new form. */
  | ({ type: "transform"; form: number } & OfEnemy)
  /** A beam's warning line appears, or it starts to fire, for this long unless it is cut short. */
  | ({ type: "beamWarning" | "beam"; seconds: number } & OfEnemy)
  /** Bullets fired other bullets: how many in all in this tick, and where the first is. */
  | ({ type: "split"; bullets: number } & At)
  // The run
  | { type: "stageStart" | "stageClear"; stage: number }
  | { type: "medal"; medal: string }
  | { type: "wave"; name: string }
  /** A fork's signs go up, and its time runs out. */
  | { type: "fork" }
  | { type: "branchTaken"; side: Side }
  /** A draft's cards come, and one is taken. */
  | { type: "draft" }
  | ({ type: "upgrade"; name: Upgrade } & At)
  /** The card that was just taken has completed a combination. */
  | ({ type: "combination"; name: Combination } & At)
  | { type: "setPiece"; title: string; hint: string }
  | { type: "warning"; boss: string }
  | { type: "threat"; rising: boolean }
  | { type: "won" | "lost" };
