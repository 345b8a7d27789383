import { fly } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { between, changes } from "../../ai/helpers.ts";
import { beamLean, firstWith, framesOf, lifeOf, shaped } from "../frames.ts";

const burning = (frames) => frames.find(({ beams }) => beams[0]?.firing);

describe("Cell Block", () => {
  const cellBlock = (options) => framesOf({ boss: "warden", attack: 1 }, options);

  test("upright bars divide the whole field into cells, one of them under Warden", () => {
    const { beams, enemy } = burning(cellBlock());
    const xs = beams.map(({ x }) => x);
    for (const beam of beams) expect([beam.y, beam.toY, beam.toX]).toEqual([0, 400, beam.x]);
    for (const width of changes([0, ...xs, 240])) expect(width).toBeLessThan(77);
    expect(Math.min(...xs.map((x) => Math.abs(x - enemy.x)))).toBeCloseTo(38);
  });

  test("the bars burn where they were announced, after at least 0.7 s, with Warden clear of the score", () => {
    const frames = cellBlock({ threat: 1 });
    const [warned, lit] = [frames.find(({ beams }) => beams.length > 0), burning(frames)];
    expect(frames.indexOf(lit) - frames.indexOf(warned)).toBeGreaterThanOrEqual(42);
    expect(lit.beams.map(({ x }) => x)).toEqual(warned.beams.map(({ x }) => x));
    expect(lit.enemy.y).toBeGreaterThan(56);
  });

  test("without its gun pods the bars cross", () => {
    const leans = burning(cellBlock({ without: "gunpod" })).beams.map((beam) => Math.round(beamLean(beam)));
    expect(new Set(leans)).toEqual(new Set([24, -24]));
  });
});

describe("Lockdown", () => {
  /** The first box, and the directions in which a plane can leave it 20 px clear of every star. */
  function boxRound(player, options) {
    const frames = framesOf({ boss: "warden", attack: 2 }, { player, ...options });
    const stars = shaped(firstWith(frames, "star"), "star");
    const doors = [0, 45, 90, 135, 180, 225, 270, 315].filter((degrees) => {
      const [dx, dy] = [Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];
      const way = [50, 60, 70, 85].map((px) => ({ x: player.x + px * dx, y: player.y + px * dy }));
      return way.every((spot) => stars.every((star) => between(star, spot) >= 20));
    });
    return { frames, stars, doors };
  }

  test("a box of stars appears round the player, hangs, and closes on that spot", () => {
    const player = { x: 100, y: 300 };
    const { frames, stars } = boxRound(player);
    const lives = stars.map((star) => lifeOf(frames, star));
    for (const life of lives) {
      expect(Math.max(Math.abs(life[0].x - player.x), Math.abs(life[0].y - player.y))).toBeCloseTo(60);
      expect(between(life[0], life[30])).toBe(0);
    }
    expect(Math.min(...lives.map((life) => between(life.at(-1), player)))).toBeLessThan(3);
  });

  test.each([
    [100, 90],
    [150, 270],
  ])("for a player at x = %i its one door faces the middle of the field", (x, door) => {
    expect(boxRound({ x, y: 300 }, { threat: 1 }).doors).toEqual([door]);
  });

  test("without its gun pods the door is on a diagonal", () => {
    expect(boxRound({ x: 100, y: 300 }, { without: "gunpod" }).doors).toEqual([45]);
  });

  test("no star starts off screen", () => {
    const { stars } = boxRound({ x: 10, y: 380 });
    expect(stars.filter(({ x, y }) => x < 0 || y > 400)).toEqual([]);
  });
});

test("one squad takes its orders through both attacks", () => {
  const { enemies, events } = fly(
    { boss: "warden" },
    { pilot: "regular", ghost: true, threat: 0, adaptive: false },
  );
  const warden = enemies.find(({ kind }) => kind === "warden");
  const second = events.findLast(({ type }) => type === "attack").seconds;
  const orders = events.filter(({ type, id, to }) => type === "state" && id === warden.id && to !== "arrive");
  expect(enemies.filter(({ kind }) => kind === "wingmate")).toHaveLength(4);
  expect(new Set(orders.map(({ seconds }) => seconds > second))).toEqual(new Set([false, true]));
});
