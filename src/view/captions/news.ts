/** Which of a tick's events are worth words, and which only a number. The rest have a sound and an effect. */
import { msg, msgIn } from "../../i18n/index.ts";
import {
  type Bonus,
  best,
  COMBINATION_RULES,
  type GameEvent,
  hasOwnContent,
  kindIn,
  MAX_POWER,
  type Message,
  medalsOf,
  type Point,
  stageIn,
  sum,
  type World,
} from "../../sim/internal.ts";
import { healthBarOf } from "../boss.ts";
import { CYAN, GREEN, ORANGE, WHITE } from "../gl/paint.ts";
import { medalSprite } from "../hud/medals.ts";
import type { Words } from "./label.ts";

/**
 * From the rarest. A caption is large if fewer than `large` have been in the last minute, cards included, so the common
 * leave room for the rare. It is shown for so many `seconds`, and is dropped if it `waits` longer for its turn.
 */
export const RANKS = {
  combination: { large: 5, seconds: 2.8, waits: 8 },
  milestone: { large: 3, seconds: 2, waits: 4 },
  lastAttack: { large: 3, seconds: 1.8, waits: 2 },
  setPiece: { large: 3, seconds: 3, waits: 3 },
  goal: { large: 1, seconds: 1.8, waits: 2 },
  medal: { large: 0, seconds: 2.4, waits: 6 },
  bonus: { large: 0, seconds: 1.6, waits: 1 },
};

export interface News extends Words {
  rank: keyof typeof RANKS;
  /** Where it happened. */
  at?: Point;
  /** It is shown only once in a stage. */
  once?: boolean;
}

type BonusEvent = Extract<GameEvent, { type: "bonus" }>;

// Translators: A bonus, named on the field: for beating an attack quickly, for beating it unhurt, and for tricking an enemy.
const BONUS_NAMES: Partial<Record<Bonus, Message>> = {
  swift: msgIn("a bonus", "Swift"),
  flawless: msg("Flawless"),
  outfoxed: msg("Outfoxed"),
};
/** These stages name only these bonuses, and those that their own medals count. */
const OPENING = { stages: 2, bonuses: ["outfoxed", "secret"] };

function bonusNews(event: BonusEvent, world: World): News | undefined {
  const [name, text] =
    event.bonus === "feat" ? [event.name, event.title] : [event.bonus, BONUS_NAMES[event.bonus]];
  const { medals = [], waves } = stageIn(world);
  const isOpening = world.stage <= OPENING.stages && !world.scene && !hasOwnContent(world);
  const isTaught = OPENING.bonuses.includes(name) || medals.some(({ feat }) => feat === name);
  if (!text || (isOpening && !isTaught)) return undefined;
  const isGoal = waves.some(({ place }) => place?.goals?.some(({ feat }) => feat === name));
  return { rank: isGoal ? "goal" : "bonus", text, colour: CYAN, at: event, once: true };
}

function medalNews(name: string, world: World): News | undefined {
  const stage = stageIn(world);
  const medal = medalsOf(stage).find((each) => each.name === name);
  // The tally card shows those that come with the boss.
  if (!medal || world.progress.phase === "tally") return undefined;
  return {
    rank: "medal",
    text: msg("Medal"),
    detail: medal.title,
    colour: CYAN,
    sprite: medalSprite(stage, name),
  };
}

/** The boss bar names every attack. */
function attackNews(id: number, text: string, world: World): News | undefined {
  const boss = world.enemies.find((enemy) => enemy.id === id);
  if (!boss || id !== world.bossId) return undefined;
  const { place, count } = healthBarOf(world, boss);
  return place === count ? { rank: "lastAttack", text, colour: ORANGE } : undefined;
}

export function newsOf(event: GameEvent, world: World): News | undefined {
  switch (event.type) {
    case "combination": {
      const { title, summary } = COMBINATION_RULES[event.name];
      return { rank: "combination", text: title, detail: summary, colour: CYAN, combination: event.name };
    }
    case "extraLife":
      // Translators: In large letters on the field. At most 18 letters.
      return { rank: "milestone", text: msg("Extra life"), colour: GREEN };
    case "power":
      if (event.power < MAX_POWER) return undefined;
      // Translators: In large letters on the field, when the guns can get no stronger. At most 18 letters.
      return { rank: "milestone", text: msg("Full power"), colour: CYAN, once: true };
    case "attack":
      return attackNews(event.id, event.title, world);
    case "setPiece":
      return { rank: "setPiece", text: event.title, detail: event.hint, colour: CYAN };
    case "medal":
      return medalNews(event.medal, world);
    case "bonus":
      return bonusNews(event, world);
    default:
      return undefined;
  }
}

/** One number for all of a tick's bonuses and larger kills, where the most was earned. */
export function gainIn(world: World): (Words & { at: Point }) | undefined {
  if (world.events.length === 0) return undefined;
  const paid = world.events.flatMap((event) =>
    event.type === "bonus" || (event.type === "kill" && kindIn(world, event.kind).role !== "fodder")
      ? event
      : [],
  );
  const at = best(paid, ({ points }) => points);
  if (!at?.points) return undefined;
  const colour = paid.some(({ type }) => type === "bonus") ? CYAN : WHITE;
  return { text: `+${sum(paid.map(({ points }) => points))}`, colour, at };
}
