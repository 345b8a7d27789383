import { place } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { KINDS, STAGES } from "../../../src/sim/internal.ts";
import { between, darting } from "../ai/helpers.ts";
import { firstWith, framesOf, leanOf, lifeOf, shaped, speedOf } from "./frames.ts";

const PLAYER = { x: 120, y: 320 };
const PLAIN = ["small", "large", "dart"];

const ideasIn = (frames) =>
  new Set(
    frames
      .flatMap(({ bullets, beams }) => [...bullets.map(({ shape }) => shape), ...beams.map(() => "beam")])
      .filter((shape) => !PLAIN.includes(shape)),
  );

const isOrdinary = ({ squadrons }) => squadrons.every(({ enemy }) => KINDS[enemy].role !== "midboss");

describe("each stage has one new idea", () => {
  /** Each ordinary wave of the campaign, in order, with the ideas that it shows a player who lets it play out. */
  const waves = STAGES.flatMap(({ waves }, stage) =>
    waves.flatMap((wave, index) => {
      if (!isOrdinary(wave)) return [];
      const ideas = ideasIn(framesOf(wave, { player: { x: 120, y: 260 }, threat: 0.6 }));
      return [{ stage: stage + 1, beforeMidboss: waves.slice(0, index).every(isOrdinary), ideas }];
    }),
  );

  test.each([
    ["pod", 1],
    ["crescent", 2],
    ["star", 3],
    ["beam", 4],
    ["orb", 5],
  ])("the %s comes in stage %i: first alone, before the mid-boss, and again later", (idea, stage) => {
    const [first, ...later] = waves.filter(({ ideas }) => ideas.has(idea));
    expect(first).toEqual({ stage, beforeMidboss: true, ideas: new Set([idea]) });
    expect(later.some((wave) => wave.stage === stage && (stage === 1 || wave.ideas.size > 1))).toBe(true);
  });
});

function firstLife(kind, shape, options) {
  const frames = framesOf(place(kind), options);
  return { frames, life: lifeOf(frames, shaped(firstWith(frames, shape), shape)[0]) };
}

test("a bomber's pod stops short, and bursts into a ring", () => {
  const { frames, life } = firstLife("bomber", "pod");
  const burst = shaped(firstWith(frames, "small"), "small");
  expect(between(life[0], life.at(-1))).toBeLessThan(56);
  expect(burst).toHaveLength(8);
  for (const bullet of burst) expect(between(bullet, life.at(-1))).toBeLessThan(3);
});

test("a stalker's crescents swing out to both sides, and meet where the player is", () => {
  const { frames } = firstLife("stalker", "crescent");
  const pair = shaped(firstWith(frames, "crescent"), "crescent").map((each) => lifeOf(frames, each));
  expect(Math.abs(pair[0][50].x - pair[1][50].x)).toBeGreaterThan(40);
  for (const life of pair) expect(Math.min(...life.map((each) => between(each, PLAYER)))).toBeLessThan(4);
});

test("a hunter's star hangs, then dives at where the player has got to", () => {
  const near = { x: 120, y: 230 };
  const { frames } = firstLife("hunter", "star", { player: near });
  const thrown = frames.indexOf(firstWith(frames, "star")) / 60;
  const moved = { x: 40, y: 300 };
  const { life } = firstLife("hunter", "star", { player: darting(near, thrown + 0.3, moved) });
  expect(life.filter((star) => speedOf(star) < 1).length).toBeGreaterThan(20);
  expect(Math.min(...life.map((star) => between(star, moved)))).toBeLessThan(2);
});

test("a destroyer burns the line that it drew at the player, and only then lays walls", () => {
  const frames = framesOf(place("destroyer", { x: 60, y: -30 }));
  const [{ x, y, toX, toY }] = frames.find(({ beams }) => beams.length > 0).beams;
  expect(leanOf(toX - x, toY - y)).toBeCloseTo(leanOf(PLAYER.x - x, PLAYER.y - y), 0);
  const lastLit = frames.findLastIndex(({ beams }) => beams[0]?.firing);
  expect(lastLit).toBeGreaterThan(0);
  expect(frames.findIndex(({ bullets }) => bullets.length > 0)).toBeGreaterThan(lastLit);
});

test("a leader's orb fires to both sides as it flies on", () => {
  const { frames, life } = firstLife("leader", "orb");
  const isShed = ({ by, shape }) => by === "leader" && shape === "small";
  const frame = frames.find(({ bullets }) => bullets.some(isShed));
  const [orb] = shaped(frame, "orb");
  expect(frame.bullets.filter(isShed).map(({ vx }) => Math.sign(vx - orb.vx))).toEqual([1, -1]);
  expect(life.at(-1).y).toBeGreaterThan(390);
});

test.each([
  ["bomber", "pod", "fly.fan"],
  ["stalker", "crescent", "brace.fan"],
  ["hunter", "star", "attack.fan"],
  ["leader", "orb", "always.fan"],
])("a wave tunes the %s's %ss as %s", (kind, shape, label) => {
  const tune = { [`${label}.bulletSpeed`]: 200, bullets: 5 };
  const frames = framesOf(place(kind, { tune }), { player: { x: 120, y: 230 } });
  expect(shaped(firstWith(frames, shape), shape).map(speedOf)).toEqual(
    Array(5).fill(expect.closeTo(200, -1.5)),
  );
});
