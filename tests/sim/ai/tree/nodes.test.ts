import { condition, tree, when } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { inTicks, recording, ticksLong } from "./helpers.ts";

const { act, run, calls } = recording();
const [a, b, c] = ["a", "b", "c"].map((name) => act(name));
const { selector, sequence, parallel, during, until, timeout, cooldown, once } = tree;

describe("a selector", () => {
  test("gives way to an earlier child as soon as that can run, and goes back when it cannot", () => {
    expect(run(selector(sequence(inTicks(2, 4), a), b), 6)).toBe("b b a a b b");
  });

  test("exits what it interrupts before it enters what takes over", () => {
    expect(calls(selector(sequence(inTicks(1, 2), a), b), 3)).toBe("+b b -b +a a -a +b b");
  });

  test("is not disturbed by an earlier child that is tried and fails", () => {
    const failsLate = parallel(a, sequence(inTicks(9), c));
    expect(calls(selector(failsLate, b), 3)).toBe("+b b b b");
    expect(calls(selector(act("x", 0, "failure"), b), 2)).toMatch(/^(\+x -x )\+b (\+x -x |b ?)+$/);
  });
});

describe("a sequence", () => {
  test("goes on to its next step in the tick that one ends, and the whole tree begins again with no gap", () => {
    expect(run(sequence(act("a", 2), act("b", 1)), 7)).toBe("a a b a a b a");
  });

  test("stops when a condition that it has passed no longer holds, and then starts from the top", () => {
    const guard = selector(inTicks(0, 3), inTicks(4));
    expect(run(sequence(guard, act("a", 2), b), 7)).toBe("a a b . a a b");
  });

  test("does not ask again what was to hold once", () => {
    expect(run(selector(sequence(once(inTicks(1, 2)), act("a", 3)), b), 6)).toBe("b a a a b b");
  });

  test("does not throw the dice again for a chance that came true", () => {
    const acts = run(selector(sequence(when.byChance({ rate: 4 }), act("a", 20)), b), 240).replaceAll(
      " ",
      "",
    );
    const finished = acts.match(/a+(?=b)/g);
    expect(finished.length).toBeGreaterThan(1);
    expect(finished.filter(({ length }) => length % 20 !== 0)).toEqual([]);
  });

  test("asks again a goal that was met without acting, and acts if it no longer is", () => {
    expect(run(sequence(selector(inTicks(0, 2), act("a", 2)), b), 6)).toBe("b b a a b b");
  });

  test("does an instant step once for each run", () => {
    expect(calls(sequence(act("a", 0), b), 3)).toBe("+a -a +b b b b");
  });
});

describe("a parallel", () => {
  test("runs its children in order, and succeeds with the last of them", () => {
    expect(run(sequence(parallel(act("a", 1), act("b", 3)), c), 5)).toBe("ab b b c c");
  });

  test("fails with any of them, wherever that stands", () => {
    expect(run(selector(parallel(a, b, inTicks(0, 2)), c), 4)).toBe("ab ab c c");
  });
});

describe("time", () => {
  test("for a condition counts while it is asked, and starts again once its branch has run", () => {
    const everySoOften = sequence(when.after(ticksLong(3)), act("a", 2));
    expect(run(selector(everySoOften, b), 10)).toBe("b b b a a b b b a a");
  });

  test("for a condition goes on while a later branch ends and begins again", () => {
    const root = selector(sequence(when.after(ticksLong(5)), c), sequence(act("a", 1), act("b", 1)));
    expect(run(root, 7)).toBe("a b a b a c c");
    expect(run(tree.loop(tree.branch("named", root)), 7)).toBe("a b a b a c c");
  });

  test("for a step counts from when the step begins", () => {
    const step = (child) => until(when.after(ticksLong(2)), child);
    expect(run(sequence(step(a), step(b), c), 6)).toBe("a a b b c c");
  });

  test("for a decorator counts from when its child runs, not from when it was first tried", () => {
    expect(run(sequence(during(ticksLong(2), sequence(inTicks(3), a)), b), 7)).toBe(". . . a a b b");
  });

  test("a condition's memory lasts while it is asked", () => {
    const third = condition({
      name: "third",
      enter: () => ({ n: 0 }),
      update: (_s, _w, _p, memory) => ++memory.n > 3,
    });
    expect(run(selector(sequence(third(), a), b), 5)).toMatch(/^(b )+a( a)+$/);
  });
});

test.each([
  ["wait", sequence(tree.wait(ticksLong(2)), a), ". . a a a a"],
  ["during", sequence(during(ticksLong(3), a), b), "a a a b b b"],
  [
    "during, round a child that ends",
    sequence(during(ticksLong(5), sequence(act("a", 1), act("b", 1))), c),
    "a b a b a c",
  ],
  ["until", sequence(until(inTicks(2), a), b), "a a b b b b"],
  ["until, of what holds already", sequence(until(inTicks(0), a), b), "a b b b b b"],
  ["timeout, met", sequence(timeout(ticksLong(3), act("a", 2)), b), "a a b b b b"],
  ["timeout, missed", sequence(tree.invert(timeout(ticksLong(3), a)), b), "a a a b b b"],
  ["cooldown", selector(cooldown(ticksLong(3), act("a", 2)), b), "a a b b b a"],
  [
    "cooldown, after an interruption",
    selector(sequence(inTicks(1, 2), c), cooldown(ticksLong(3), a), b),
    "a c b b a a",
  ],
  ["repeat", sequence(tree.repeat({ times: 2 }, sequence(act("a", 1), act("b", 1))), c), "a b a b c c"],
  ["retry", sequence(tree.optional(tree.retry({ times: 2 }, act("a", 2, "failure"))), b), "a a a a b b"],
  ["loop", parallel(a, tree.loop(sequence(inTicks(2, 4), b))), "a a ab ab a a"],
  ["invert", selector(sequence(tree.invert(inTicks(2)), a), b), "a a b b b b"],
  ["optional", sequence(tree.optional(act("a", 1, "failure")), b), "a b b b b b"],
])("%s", (_, root, expected) => {
  expect(run(root, 6)).toBe(expected);
});

test("loops round a step that takes no time do not hang", () => {
  const nested = Array.from({ length: 30 }).reduce((child) => tree.loop(child), act("a", 0));
  expect(calls(nested, 3).split("+a").length).toBeLessThan(6);
});

test.each([
  [
    () => selector(a, "flee"),
    'tree.selector: child 2: expected a behaviour like moves.flee(), a condition like when.arrived() or a tree, but got "flee"',
  ],
  [() => sequence(when.arrived), /tree.sequence: child 1: .* but got "a function"/],
  [() => tree.invert(a, b), "tree.invert: expected 1 child, but got 2"],
  [() => during(a), "tree.during: expected 1 child, but got 0"],
  [() => tree.branch("constructor", a), /tree.branch.name: JavaScript reserves the name/],
  [
    () => run(sequence(act("a", 0, "done")), 1),
    'subject.act.a: status: expected one of running, success, failure, but got "done"',
  ],
])("a slip is named: %#", (make, message) => {
  expect(make).toThrow(message);
});
