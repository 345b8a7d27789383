import { behaviour, boss, enemy, fly, guns, moves } from "softkey-squadron/testing";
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

const copyOf = (kind) =>
  buildPack(JSON.parse(JSON.stringify({ name: "copy", enemies: [describeKind(kind)] }))).kinds[0];

const crow = (attacks, habits) => boss({ name: "crow", hp: 90, size: [40, 40], habits, attacks });

test("an attack's only state keeps its tell, though it has the attack's name", () => {
  const dive = { tell: "alert", engaged: true, does: [moves.sway()] };
  const [attack] = copyOf(crow([{ name: "dive", title: "Dive", mind: { states: { dive } } }])).attacks;
  expect(attack.mind.states.dive).toMatchObject({ tell: "alert", engaged: true });
});

test.each([
  [[100, undefined, 80], undefined],
  [[undefined, 80], undefined],
  [[undefined, undefined], 100],
])("attacks that repel at %j px, in a boss that repels at %j, each keep their range", (ranges, shared) => {
  const repelAt = (closeRange) => (closeRange ? [guns.repel({ closeRange })] : []);
  const attacks = ranges.map((range, index) => ({
    name: `attack${index}`,
    title: "Dive",
    mind: { habits: repelAt(range), states: { fly: {} } },
  }));
  const rangesOf = (kind) =>
    kind.attacks.map(({ mind }) => mind.habits.map(({ values }) => values.closeRange));
  const kind = crow(attacks, repelAt(shared));
  expect(rangesOf(copyOf(kind))).toEqual(rangesOf(kind));
});
