import { behaviour, condition, fly, place } from "softkey-squadron/testing";
import { doing } from "../helpers.ts";

/** True from the first of these ticks up to, but not at, the second. The enemy's first tick is 0. */
export const inTicks = (from, until = Number.POSITIVE_INFINITY) =>
  condition({ name: "inTicks", update: ({ age }) => age >= from && age < until })();

/** Makes behaviours that are named by a letter, and flies trees of them. */
export function recording() {
  let log = [];
  const note = (text) => (self) => void log.push([self.age, text]);

  /** Given a number of ticks, it ends after that many. */
  const act = (name, ticks, ending = "success") =>
    behaviour({
      name,
      enter: note(`+${name}`),
      update: note(name),
      exit: note(`-${name}`),
      status: ticks === undefined ? undefined : ({ stateAge }) => (stateAge < ticks ? "running" : ending),
    })();

  function flown(tree, ticks) {
    log = [];
    fly(place(doing(tree)), { seconds: ticks / 60 });
    return log;
  }

  /** What acted in each tick, with "." for nothing. */
  function run(tree, ticks) {
    const acts = flown(tree, ticks).filter(([, text]) => /^\w/.test(text));
    const inTick = (_, tick) => acts.flatMap(([age, name]) => (age === tick ? name : [])).join("") || ".";
    return Array.from({ length: ticks }, inTick).join(" ");
  }

  /** Everything in order, with `+a` for an `enter` and `-a` for an `exit`. */
  const calls = (tree, ticks) =>
    flown(tree, ticks)
      .map(([, text]) => text)
      .join(" ");

  return { act, run, calls };
}

export const ticksLong = (ticks) => ({ seconds: ticks / 60 });
