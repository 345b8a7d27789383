import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { plot } from "../../src/testing/plot/flight.ts";

const count = (svg, pattern) => svg.split(pattern).length - 1;

test("a path runs from where the enemy started to where it ended", () => {
  const flight = fly(place("gnat", { x: 50, y: 20 }), { seconds: 1 });
  const { y } = flight.enemy().path.at(-1);
  expect(plot(flight)).toContain(`d="M50 20 50 ${Math.round(y * 10) / 10}"`);
});

test("states, bullets and hits are shown only when there were some", () => {
  const signs = [">chase<", ">bullet<", ">player hit<"];
  const [hunter, gnat] = ["hunter", "gnat"].map((kind) => plot(fly(place(kind, { x: 60 }))));
  expect(signs.filter((sign) => hunter.includes(sign))).toEqual(signs);
  expect(signs.filter((sign) => gnat.includes(sign))).toEqual([]);
});

test("a stage has a field for each wave", () => {
  const flight = fly({ stage: 1 }, { pilot: "regular", seconds: 60 });
  const svg = plot(flight);
  expect(count(svg, "<svg ") - 1).toBe(flight.world.progress.wave);
  expect(svg).toContain(">red-flag, at ");
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
});

test("markup in a title stays text", () => {
  const svg = plot(fly([]), '<script>"&\0');
  expect(svg).toContain(">&#60;script&#62;&#34;&#38; </text>");
});
