import { expect, test } from "vitest";
import { HEIGHT, PLAYER_RADIUS, reachOf, WIDTH } from "../../../src/sim/internal.ts";
import { drawBeams } from "../../../src/view/craft/beams.ts";
import { INK, tint, WHITE } from "../../../src/view/gl/paint.ts";
import { alone, callsFor, count, drawing } from "../staging.ts";

/** `degrees` is clockwise from the right. */
function beamAt(degrees, changes) {
  const { x = 120, y = 100 } = changes ?? {};
  const angle = (degrees * Math.PI) / 180;
  const [toX, toY] = [x + 466 * Math.cos(angle), y + 466 * Math.sin(angle)];
  return {
    x,
    y,
    toX,
    toY,
    width: 8,
    firing: true,
    vx: 0,
    vy: 0,
    turn: 0,
    sweep: 0,
    warned: 0,
    owner: 1,
    ...changes,
  };
}

function drawn(beam, { lag = 0, time = 0, ...display } = {}) {
  const calls = [];
  const record = (...call) => calls.push(call);
  const batch = { sprite: record, box: record };
  drawBeams({ batch, world: { beams: [beam] }, lag, time, display });
  return calls;
}

const slicesOf = (calls) => [...drawing(calls, "beam-row"), ...drawing(calls, "beam-column")];

test.each([0, 20, 45, 90, 117, 180, 270])(
  "a beam at %i° is as wide as it hurts, up to the field's edge",
  (degrees) => {
    for (const width of [6, 11, 24]) {
      const beam = beamAt(degrees, { width });
      const slices = slicesOf(drawn(beam, { calm: true }));
      const [cos, sin] = [(beam.toX - beam.x) / 466, (beam.toY - beam.y) / 466];
      for (const [[, , across, down], x, y] of slices) {
        const insideRim = (Math.max(across, down) * Math.max(Math.abs(cos), Math.abs(sin))) / 2 - 1;
        expect(Math.abs(insideRim - (reachOf(beam) - PLAYER_RADIUS))).toBeLessThan(0.3);
        expect(Math.abs((y - beam.y) * cos - (x - beam.x) * sin)).toBeLessThan(0.71);
      }
      const [, x, y] = slices.at(-1);
      const pastEdge = Math.max(-x, -y, x - WIDTH, y - HEIGHT);
      expect(pastEdge).toBeGreaterThan(width / 2);
      expect(pastEdge).toBeLessThan(30);
    }
  },
);

test("a beam that is out of sight draws no slices", () => {
  expect(slicesOf(drawn(beamAt(90, { x: -60 })))).toEqual([]);
});

test("between two ticks, a beam is part of the way through its move and its turn", () => {
  const moving = beamAt(100, { vx: 4, vy: 2, turn: (20 * Math.PI) / 180 });
  expect(drawn(moving, { lag: 0.5 })).toEqual(drawn(beamAt(90, { x: 118, y: 99 })));
});

test("a ripple runs outwards, on five slices in sixteen", () => {
  const swollen = (time) =>
    slicesOf(drawn(beamAt(90), { time }))
      .slice(0, 16)
      .flatMap(([frame], step) => (frame[2] === 10 ? step : []));
  expect([swollen(0), swollen(1)]).toEqual([
    [0, 1, 2, 3, 4],
    [2, 3, 4, 5, 6],
  ]);
});

test("a wide beam has the large flare", () => {
  const flares = (width) =>
    ["beam-flare", "beam-flare-large"].map((name) => count(drawn(beamAt(90, { width })), name));
  expect([12, 13].map(flares)).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("in high contrast, a beam has a white halo and a second dark rim, and so have the warning's dots", () => {
  const calls = drawn(beamAt(90), { highContrast: true });
  expect(calls).toContainEqual([113, 200, 14, 1, tint(INK)]);
  expect(calls).toContainEqual([114, 200, 12, 1, tint(WHITE)]);
  const warning = drawn(beamAt(90, { firing: false }), { highContrast: true });
  expect(count(warning, "beam-dot-contrast")).toBeGreaterThan(25);
});

test("a warning is a line of dots with a charge at the muzzle, and none of the beam", () => {
  const calls = drawn(beamAt(90, { firing: false }));
  expect(
    drawing(calls, "beam-dot")
      .slice(0, 3)
      .map(([, , y]) => y),
  ).toEqual([100, 106, 112]);
  expect([count(calls, "beam-charge"), slicesOf(calls).length]).toEqual([1, 0]);
});

test("a warning's fuse reaches the field's edge as its time runs out", () => {
  const isFuse = ([x, , width, height, paint]) => x === 120 && width * height === 1 && paint === tint(WHITE);
  const tipAt = (warned) => drawn(beamAt(90, { firing: false, warned })).findLast(isFuse)[1];
  expect([tipAt(0.5), tipAt(1)]).toEqual([249, HEIGHT - 1]);
});

test("a warning has arrows on the side that its beam will sweep to", () => {
  const sidesFor = (sweep) =>
    new Set(
      drawing(drawn(beamAt(90, { firing: false, sweep })), "way-out").map(([, x]) => Math.sign(x - 120)),
    );
  expect([1, 0, -1].map(sidesFor)).toEqual([new Set([-1]), new Set(), new Set([1])]);
});

test("a beam goes over the HUD, and under the hitbox that it brings out", async () => {
  const world = alone("scout");
  world.beams = [beamAt(90, { x: world.player.x + 20 })];
  const [hitbox, ...rest] = (await callsFor(world)).reverse();
  expect(count([hitbox], "hitbox")).toBe(1);
  expect(slicesOf(rest.slice(1, 301))).toHaveLength(300);
});
