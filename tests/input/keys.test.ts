import fc from "fast-check";
import { expect, test } from "vitest";
import { buttonName } from "../../src/input/gamepad.ts";
import { isShortcut, keyName, letterOf, menuCommand, rebind } from "../../src/input/keys.ts";
import { pushOf, stickStep } from "../../src/input/stick.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";

const { keys } = DEFAULT_SETTINGS;
const holding = (...directions) => pushOf((direction) => directions.includes(direction));
const speed = ({ x, y }) => Math.hypot(x, y);

test("a key flies 2.5 px a tick, straight or diagonally, and two thirds of that in focus", () => {
  expect(stickStep([holding("left")], false)).toEqual({ x: -2.5, y: 0 });
  expect(speed(stickStep([holding("up", "right")], false))).toBeCloseTo(2.5);
  expect(speed(stickStep([holding("down")], true))).toBeCloseTo(5 / 3);
});

test("opposite keys cancel, and two devices are no faster than one", () => {
  expect(speed(stickStep([holding("left", "right")], false))).toBe(0);
  expect(speed(stickStep([holding("up"), holding("up")], false))).toBeCloseTo(2.5);
});

test("a key that is remapped leaves its old action", () => {
  const remapped = rebind(keys, "bomb", "KeyW");
  expect(remapped.bomb).toEqual(["KeyW"]);
  expect(remapped.up).toContain("ArrowUp");
  expect(remapped.up).not.toContain("KeyW");
});

test("no remapping leaves an action without a key, or the menus without theirs", () => {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(keys)),
    fc.constantFrom(...Object.values(keys).flat()),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 10, maxLength: 40 }), (changes) => {
      const remapped = changes.reduce((bindings, [action, code]) => rebind(bindings, action, code), keys);
      for (const codes of Object.values(remapped)) expect(codes.length).toBeGreaterThan(0);
      const commands = ["ArrowDown", "Enter", "Escape"].map((code) => menuCommand(code, remapped));
      expect(commands).toEqual(["down", "select", "back"]);
    }),
    { seed: 1 },
  );
});

test("the steering keys also move through menus", () => {
  expect(["KeyS", "Numpad8", "KeyM"].map((code) => menuCommand(code, keys))).toEqual([
    "down",
    "up",
    undefined,
  ]);
});

test("keys have short names", () => {
  expect(["KeyW", "ArrowUp", "Numpad8", "ShiftLeft"].map(keyName)).toEqual([
    "W",
    "Up",
    "Num 8",
    "Shift Left",
  ]);
});

test("initials are typed as Latin capitals on any keyboard", () => {
  const typed = { KeyQ: "a", Digit2: "é", KeyD: "в", KeyS: "σ", Period: ".", Enter: "Enter" };
  const letters = Object.entries(typed).map(([code, key]) => letterOf({ code, key }));
  expect(letters).toEqual(["A", "E", "D", "S", ".", ""]);
});

test("every letter can be typed where its key gives punctuation, two letters or none", () => {
  const typed = { KeyQ: ";", KeyW: "'", KeyB: "لا", KeyN: "Process", KeyE: "." };
  const letters = Object.entries(typed).map(([code, key]) => letterOf({ code, key }));
  expect(letters).toEqual(["Q", "W", "B", "N", "."]);
});

test("a key is named by its sign where it has one, and a gamepad's cross by its directions", () => {
  const codes = ["BracketLeft", "NumpadAdd", "NumpadEnter", "Digit1", "PageUp", "F1", ""];
  expect(codes.map(keyName)).toEqual(["[", "Num +", "Num Enter", "1", "Page Up", "F1", ""]);
  expect([0, 11, 12, 13, 14, 15, 16].map(buttonName).join()).toBe("A,RS,Up,Down,Left,Right,Button 16");
});

test("a modifier makes a shortcut, unless the game uses that modifier", () => {
  expect(isShortcut({ ctrlKey: true }, ["ShiftLeft"])).toBe(true);
  expect(isShortcut({ ctrlKey: true }, ["ControlLeft"])).toBe(false);
  expect(isShortcut({ altKey: true }, ["AltRight"])).toBe(false);
  expect(isShortcut({ ctrlKey: true, metaKey: true }, ["ControlLeft"])).toBe(true);
});
