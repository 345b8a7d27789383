import { behaviour, enemy, fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { KINDS, showcase } from "../../../src/sim/internal.ts";
import { buildPack, describeKind } from "../../../src/sim/tooling.ts";

const story = ({ enemies, shots }) => [enemies.map(({ path }) => path.at(-1)), shots.length];

test.each(Object.keys(KINDS))("a %s that is written as a pack, and read again, flies as it did", (name) => {
  const { kinds } = buildPack(JSON.parse(JSON.stringify({ name, enemies: [describeKind(KINDS[name])] })));
  const options = { seconds: 5, ghost: true, fire: true };
  expect(story(fly(showcase(name), { ...options, kinds }))).toEqual(story(fly(showcase(name), options)));
});

test("a behaviour of one's own cannot be written as a pack", () => {
  const hover = behaviour({ name: "hover", update() {} });
  const kind = enemy({ name: "moth", hp: 1, size: [8, 8], mind: { states: { a: { does: [hover()] } } } });
  expect(() => describeKind(kind)).toThrow("moth.a.hover is code, which a pack cannot hold");
});
