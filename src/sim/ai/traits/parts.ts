/** Ties a boss's behaviours to its parts, so that losing a part changes the attack. */
import * as v from "valibot";
import { check, fields, oneOf, rule, TEXT } from "../../validation.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, type Condition, condition, isBehaviour } from "../behaviour.ts";
import { sideOfEnemy } from "../steering.ts";

/** All of a boss's parts of one kind, or those on one side of the screen. One on the centre line is on the right. */
export type Part = string | { kind: string; side: "left" | "right" };

const PartSchema = fields({ kind: TEXT, side: v.optional(oneOf(["left", "right"])) });
const BEHAVIOUR = rule<Behaviour>("a behaviour like guns.fan()", isBehaviour);

function selector(caller: string, part: Part): { kind: string; living(boss: Enemy, world: World): Enemy[] } {
  const { kind, side } = check(caller, PartSchema, typeof part === "string" ? { kind: part } : part);
  const isOnSide = (each: Enemy, world: World): boolean =>
    !side || sideOfEnemy(each, world) < 0 === (side === "left");
  return {
    kind,
    living: (boss, world) =>
      world.enemies.filter(
        (each) => each.parent === boss.id && each.kind === kind && each.hp > 0 && isOnSide(each, world),
      ),
  };
}

/** A tree goes on deciding for the boss. It is the behaviours in it that are tied to the parts. */
const wrapLeaves = (tree: Behaviour, wrap: (inner: Behaviour) => Behaviour): Behaviour => ({
  ...tree,
  children: tree.children?.map((child) => (child.type === "behaviour" ? wrap(child) : child)),
});

function dependingOn(caller: string, part: Part, alive: boolean, inner: Behaviour): Behaviour {
  const { kind, living } = selector(caller, part);
  check(caller, BEHAVIOUR, inner);
  if (inner.children) return wrapLeaves(inner, (child) => dependingOn(caller, part, alive, child));
  const runs = (self: Enemy, world: World): boolean => living(self, world).length > 0 === alive;
  const { status } = inner;
  return {
    ...inner,
    needs: [...(inner.needs ?? []), kind],
    // A tree must not wait for the end of a step that cannot run.
    status:
      status && ((self, world, ...rest) => (runs(self, world) ? status(self, world, ...rest) : "success")),
    update(self, world, params, memory) {
      if (runs(self, world)) inner.update(self, world, params, memory);
    },
  };
}

/** The same behaviour, running only while one of these parts lives. */
export const withPart = (part: Part, inner: Behaviour): Behaviour =>
  dependingOn("withPart", part, true, inner);

/** The same behaviour, running only once all of these parts are lost. */
export const withoutPart = (part: Part, inner: Behaviour): Behaviour =>
  dependingOn("withoutPart", part, false, inner);

/** The same gun, fired by each of these parts that lives, from its own place and on its own delay. */
export function onParts(part: Part, inner: Behaviour): Behaviour {
  const { kind, living } = selector("onParts", part);
  check("onParts", BEHAVIOUR, inner);
  if (inner.children) return wrapLeaves(inner, (child) => onParts(part, child));
  /** Each part's memory, by its id. */
  const byPart = (memory: object) => memory as Record<number, object>;
  return {
    ...inner,
    needs: [...(inner.needs ?? []), kind],
    enter: () => ({}),
    // Each part goes at its own pace, so the whole never ends.
    status: undefined,
    resume: (boss, world, params, memory) =>
      Object.fromEntries(
        living(boss, world).flatMap((each) => {
          const kept = byPart(memory)[each.id];
          return kept && inner.resume ? [[each.id, inner.resume(each, world, params, kept)]] : [];
        }),
      ),
    update(boss, world, params, memory) {
      for (const each of living(boss, world)) {
        const own = byPart(memory)[each.id] ?? inner.enter?.(each, world, params) ?? {};
        byPart(memory)[each.id] = own;
        inner.update(each, world, params, own);
      }
    },
    exit(boss, world, params, memory) {
      for (const each of living(boss, world)) {
        const own = byPart(memory)[each.id];
        if (own) inner.exit?.(each, world, params, own);
      }
    },
    inspect(boss, params, memory) {
      const [first] = Object.values(byPart(memory));
      return (first && inner.inspect?.(boss, params, first)) ?? {};
    },
  };
}

export function partLost(part: Part): Condition {
  const { kind, living } = selector("partLost", part);
  const lost = condition({
    name: "partLost",
    about: "The boss has lost all of these parts.",
    update: (self, world) => living(self, world).length === 0,
  });
  return { ...lost(), needs: [kind] };
}
