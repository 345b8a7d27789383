/** Counting on a blackboard, with nothing but choices and numbers, so that an enemy in a pack can remember. */
import * as v from "valibot";
import { blackboard } from "../blackboards/blackboard.ts";
import { SCOPES, type Scope } from "../blackboards/data.ts";
import { TICKS_PER_SECOND, WIDTH } from "../field.ts";
import { clamp } from "../math/scalar.ts";
import { check, oneOf } from "../validation.ts";
import type { Enemy, World } from "../world.ts";
import { type Behaviour, behaviour, type Condition, condition, madeBy, type Values } from "./behaviour.ts";
import { count } from "./parameter.ts";

const initial = { losses: 0, hits: 0, visits: 0, left: 0, right: 0 };

type Notes = typeof initial;
type Counter = keyof Notes;

export const COUNTERS = Object.keys(initial) as Counter[];

/** No count goes past this, so a side that the player has given up is forgotten within as many seconds. */
const MOST = 99;

const NOTES = {
  enemy: blackboard({ name: "notes", scope: "enemy", initial }),
  squad: blackboard({ name: "notes", scope: "squad", initial }),
  run: blackboard({ name: "notes", scope: "run", initial }),
  lasting: blackboard({ name: "notes", scope: "lasting", initial }),
};

function read(board: Scope, self: Enemy, world: World): Notes {
  if (board === "enemy") return NOTES.enemy.get(self);
  return board === "squad" ? NOTES.squad.get(self, world) : NOTES[board].get(world);
}

function add(board: Scope, self: Enemy, world: World, what: Counter, amount = 1): void {
  const changes = { [what]: clamp(read(board, self, world)[what] + amount, 0, MOST) };
  if (board === "enemy") NOTES.enemy.set(self, changes);
  else if (board === "squad") NOTES.squad.set(self, world, changes);
  else NOTES[board].set(world, changes);
}

interface Choices {
  what?: Counter;
  board?: Scope;
}

const ChoicesSchema = v.object({
  what: v.optional(oneOf(COUNTERS), "losses"),
  board: v.optional(oneOf(SCOPES), "run"),
});

/** What has been counted in this tick, so that a thing that several enemies see is counted once on each board. */
const seen = blackboard({ name: "seen", scope: "run", initial: { tick: 0, counted: [] as string[] } });

function isFirstToSee(thing: string, board: Scope, self: Enemy, world: World): boolean {
  const key = `${thing} ${board} ${{ enemy: self.id, squad: self.band, run: 0, lasting: 0 }[board]}`;
  const { tick, counted } = seen.get(world);
  const soFar = tick === world.tick ? counted : [];
  if (soFar.includes(key)) return false;
  seen.set(world, { tick: world.tick, counted: [...soFar, key] });
  return true;
}

/** A second on one side counts for it and against the other, so a player who changes sides is noticed. */
function countSide(board: Scope, self: Enemy, world: World): void {
  const { x, respawnTicks } = world.player;
  const lean = Math.sign(x - WIDTH / 2);
  if (world.tick % TICKS_PER_SECOND !== 0 || respawnTicks > 0 || !isFirstToSee("side", board, self, world))
    return;
  add(board, self, world, "right", lean);
  add(board, self, world, "left", -lean);
}

export function remember({ what: counter, board: scope, ...values }: Choices = {}): Behaviour {
  const { what, board } = check("remember", ChoicesSchema, { what: counter, board: scope });
  const make = behaviour({
    name: "remember",
    about:
      "Counts on a blackboard: its `losses`, the `hits` that the player takes, its `visits` to this state, or the seconds for which the player favours the `left` or `right`.",
    enter(self, world) {
      if (what === "visits") add(board, self, world, what);
      return { hits: world.player.hits };
    },
    update(self, world, _params, memory) {
      if (what === "left" || what === "right") countSide(board, self, world);
      if (what !== "hits" || memory.hits === world.player.hits) return;
      memory.hits = world.player.hits;
      if (isFirstToSee(what, board, self, world)) add(board, self, world, what);
    },
    exit(self, world) {
      if (what === "losses" && self.hp <= 0) add(board, self, world, what);
    },
  });
  return madeBy(remember, { ...make(values), choices: { what, board } });
}

export function remembers({
  what: counter,
  board: scope,
  ...values
}: Choices & Values<"times"> = {}): Condition {
  const { what, board } = check("remembers", ChoicesSchema, { what: counter, board: scope });
  const make = condition({
    name: "remembers",
    about: "A count that `traits.remember` keeps has reached a number.",
    parameters: { times: count(1, "The count at which it holds", { min: 1, max: MOST }) },
    update: (self, world, { times }) => read(board, self, world)[what] >= times,
  });
  return madeBy(remembers, { ...make(values), choices: { what, board } });
}
