import { expect, test } from "vitest";
import { createHeldKeys } from "../../src/input/held-keys.ts";

/** What is held after these events. */
function after(...events) {
  const held = createHeldKeys();
  for (const event of events) held.follow({ key: "", getModifierState: () => false, ...event });
  return [...held];
}

const down = (code, more) => ({ type: "keydown", code, ...more });
const up = (code, more) => ({ type: "keyup", code, ...more });
const shifted = { shiftKey: true };

test("a Shift that sends no event of its own is known from the next key, and so is its release", () => {
  expect(after(down("ArrowUp", shifted))).toEqual(["ArrowUp", "ShiftLeft", "ShiftRight"]);
  expect(after(down("ArrowUp", shifted), down("ArrowUp"))).toEqual(["ArrowUp"]);
});

test("a Shift that does send one keeps its side", () => {
  expect(after(down("ShiftRight", shifted), down("KeyW", shifted))).toEqual(["ShiftRight", "KeyW"]);
});

test("two Shifts with only one release, as Windows sends them, leave none stuck", () => {
  expect(after(down("ShiftLeft", shifted), down("ShiftRight", shifted), up("ShiftRight"))).toEqual([]);
});

test("Shift with the number pad counts, though Windows says that it was let go", () => {
  const numLock = { getModifierState: (name) => name === "NumLock" };
  expect(after(down("Numpad8", { key: "ArrowUp", ...numLock }))).toContain("ShiftLeft");
  expect(after(down("Numpad8", { key: "8", ...numLock }))).toEqual(["Numpad8"]);
  expect(after(down("Numpad8", { key: "ArrowUp" }))).toEqual(["Numpad8"]);
});

test("AltGr is held like any key, though it does not count as Alt", () => {
  expect(after(down("AltRight"), down("ArrowUp"))).toEqual(["AltRight", "ArrowUp"]);
});

test("keys that were let go under Meta do not stick", () => {
  expect(after(down("KeyA"), up("MetaLeft"))).toEqual([]);
});

test("a remote control's keys, which have no code, are known by name", () => {
  expect(after(down("", { key: "ArrowLeft" }), down("", { key: " " }))).toEqual(["ArrowLeft", "Space"]);
});
