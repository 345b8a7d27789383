import { describe, expect, test } from "vitest";
import { after, directionOf, file, readBulletML, speedOf, tracePattern } from "./helpers.ts";

const shot = (direction = "", inside = "<bullet/>") => `<fire>${direction}${inside}</fire>`;
const absolute = (degrees) => `<direction type="absolute">${degrees}</direction>`;
const sequence = (degrees) => `<direction type="sequence">${degrees}</direction>`;
const acting = (...actions) =>
  `<bullet>${actions.map((each) => `<action>${each}</action>`).join("")}</bullet>`;
const alive = (ticks, ...parts) => after(ticks, readBulletML(file(...parts)));

describe("BulletML's meaning", () => {
  test("references pass parameters, and the caller keeps its own", () => {
    const rest = `
      <action label="pair"><fireRef label="one"><param>$1 + 5</param></fireRef>${shot(absolute("$1"))}</action>
      <fire label="one">${absolute("$1")}<bulletRef label="fast"><param>2</param></bulletRef></fire>
      <bullet label="fast"><speed>$1</speed></bullet>`;
    const bullets = alive(1, '<actionRef label="pair"><param>100</param></actionRef>', rest);
    expect(bullets.map((each) => `${directionOf(each)}° ${speedOf(each)}`)).toEqual(["105° 120", "100° 60"]);
  });

  test("a bullet's own direction overrides the fire's", () => {
    expect(alive(1, shot(absolute(10), `<bullet>${absolute(20)}</bullet>`)).map(directionOf)).toEqual([20]);
  });

  test("a sequence starts at the player, or where a turn is heading", () => {
    expect(alive(1, shot(sequence(30)).repeat(2)).map(directionOf)).toEqual([180, 210]);
    const turn = `<changeDirection>${absolute(90)}<term>9</term></changeDirection>`;
    expect(alive(1, turn + shot(sequence(30))).map(directionOf)).toEqual([120]);
  });

  test("counts drop their fractions, and a repeat runs at least once", () => {
    const times = (count) =>
      alive(1, `<repeat><times>${count}</times><action>${shot()}</action></repeat>`).length;
    expect([2.9, 0, -3].map(times)).toEqual([2, 1, 1]);
  });

  test("a bullet's second action starts in the tick after its first ends", () => {
    const trace = tracePattern(readBulletML(file(shot("", acting(shot(), shot())))), { ticks: 3 });
    expect(trace.map(({ length }) => length)).toEqual([1, 2, 3]);
  });

  test("what follows a vanish in the same tick still happens", () => {
    expect(alive(9, shot("", acting(`<vanish/>${shot(absolute(90))}`))).map(directionOf)).toEqual([90]);
  });

  test("a top action can move the gun, and every top action runs", () => {
    const move = "<changeSpeed><speed>2</speed><term>1</term></changeSpeed><wait>99</wait>";
    const [bullet] = alive(12, move, `<action label="top2"><wait>11</wait>${shot()}</action>`);
    expect(bullet.y).toBeCloseTo(100);
  });

  test("a horizontal file is turned to fire down the screen", () => {
    const blown = (x, y) =>
      acting(`<accel><horizontal>${x}</horizontal><vertical>${y}</vertical><term>9</term></accel>`);
    const turned = alive(40, shot(absolute(270), blown("-1 - 1", 0.5)), "", 'type="horizontal"');
    expect(turned).toEqual(alive(40, shot(absolute(180), blown(0.5, 2))));
    expect(turned).toHaveLength(1);
  });
});

describe("a file as people save it", () => {
  const clean = file(shot(absolute("90 + 45")));
  test.each([
    ["a byte-order mark", `\uFEFF<?xml version="1.0"?>${clean}`],
    ["a blank first line", `\n  <?xml version="1.0"?>${clean}`],
    ["an old encoding", `<?xml version="1.0" encoding="Shift_JIS"?><!-- \uFFFD\uFFFD -->${clean}`],
    ["a DOCTYPE", `<!DOCTYPE bulletml SYSTEM "../bulletml.dtd">${clean}`],
    ["comments", clean.replace("90 +", "90 <!-- right -->+").replace("<fire>", "<!-- go --><fire>")],
    ["CRLF", clean.replace("90 + ", "\n90\n+\t").replaceAll("\n", "\r\n")],
    ["a namespace", clean.replace("<bulletml", '<bulletml xmlns="urn:example"')],
    [
      "a prefix",
      clean.replace(/<(\/?)/g, "<$1b:").replace("<b:bulletml", '<b:bulletml xmlns:b="urn:example"'),
    ],
  ])("loads with %s", (_, text) => {
    expect(readBulletML(text)).toStrictEqual(readBulletML(clean));
  });
});

test.each([
  [file("<fire/>"), "<fire> on line 3: <bullet> or <bulletRef> is missing"],
  [`\r\n\r\n${file("<fire/>")}`, "<fire> on line 5: <bullet> or <bulletRef> is missing"],
  [file('<actionRef label="toString"/>'), '<actionRef> on line 3: no <action> has the label "toString"'],
  [file("<fireRef/>"), "<fireRef> on line 3: its label is missing"],
  [file("<wiat>1</wiat>"), "<wiat> on line 3: not allowed in <action>, which takes repeat, fire"],
  [file("<wait>1 +</wait>"), '<wait> on line 3: expected a number in "1 +", but found nothing'],
  [file("<wait>exit(1)</wait>"), '<wait> on line 3: expected a number in "exit(1)", but found "exit"'],
  [file("<wait>$rnak</wait>"), "<wait> on line 3: $rnak is unknown"],
  [
    file(shot('<direction type="at">1</direction>')),
    "<direction> on line 3: expected a type of aim, absolute",
  ],
  [file(shot(absolute(1) + absolute(2))), "<direction> on line 3: <fire> takes only one <direction>"],
  [file("<repeat><action/></repeat>"), "<repeat> on line 3: <times> is missing"],
  [file("<fire>"), "Not well-formed XML on line 4: Missing end tag for element fire"],
  ['<bulletml><action label="main"/></bulletml>', "<bulletml> on line 1: nothing would be fired"],
  ["<svg/>", "<svg> on line 1: expected <bulletml>"],
  ["", "Not well-formed XML on line 1"],
  [[...file("")].join("\0"), "UTF-16"],
  [file(`<wait>${"(".repeat(5000)}</wait>`), "<wait> on line 3: a formula may have 400 characters"],
  [
    file("<action>".repeat(70) + "</action>".repeat(70)),
    "<action> on line 3: elements may be nested 64 deep",
  ],
  [file("<a>".repeat(25_000) + "</a>".repeat(25_000)), "elements may be nested 64 deep"],
  [file(" ".repeat(200_000)), "may have 200000 characters"],
])("broken file %# gets one line that names the cause", (text, message) => {
  expect(() => readBulletML(text)).toThrow(message);
  expect(() => readBulletML(text)).toThrow(/^[^\n]+$/);
});
