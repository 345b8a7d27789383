import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../../../src/pilots/index.ts";
import { STAGES } from "../../../../src/sim/internal.ts";
import { between, changes, mean, seeds } from "../../ai/helpers.ts";
import { ofType, play } from "../../play.ts";
import { beamLean, firstWith, framesOf, leanOf, lifeOf, shaped, speedOf } from "../frames.ts";

const attack = (number, options) => framesOf({ boss: "overlord", attack: number }, options);

describe("Know Your Enemy", () => {
  /** The x at which each bullet of the first bar chart passes the player's height. */
  function lanesHit(options) {
    const frames = attack(1, options);
    const isBar = ({ by, shape }) => by === "overlord" && shape === "large";
    const bars = frames.find(({ bullets }) => bullets.some(isBar)).bullets.filter(isBar);
    return new Set(bars.map(({ x, y, vx, vy }) => 30 * Math.round((x + (vx * (320 - y)) / vy) / 30)));
  }

  test.each([60, 210])("it fires down the lane that the player has used, at x = %i, and no other", (x) => {
    expect(lanesHit({ player: { x, y: 320 } })).toEqual(new Set([x]));
  });

  test("without its radar it fires down every other lane, wherever the player has been", () => {
    const [left, right] = [60, 210].map((x) => lanesHit({ player: { x, y: 320 }, without: "radar" }));
    expect(left).toEqual(right);
    expect(new Set(changes([...left]))).toEqual(new Set([60]));
  });
});

describe("Crossfire", () => {
  const threadsIn = (frames) =>
    frames.flatMap((frame) => shaped(frame, "dart")).filter(({ by }) => by === "overlord");
  const leansIn = (frames) => new Set(threadsIn(frames).map(({ vx, vy }) => Math.round(leanOf(vx, vy))));

  test("orbs run down both edges, and their threads fly level across the field", () => {
    const frames = attack(2);
    const low = frames.flatMap((frame) => shaped(frame, "orb")).filter(({ y }) => y > 300);
    expect(low.filter(({ x }) => x > 12 && x < 228)).toEqual([]);
    expect(new Set(low.map(({ x }) => x < 120))).toEqual(new Set([true, false]));
    expect(leansIn(frames)).toEqual(new Set([-90, 90]));
  });

  test("without its gun pods the threads sag and cross", () => {
    expect(leansIn(attack(2, { without: "gunpod" }))).toEqual(new Set([-60, 60]));
  });

  test("an orb holds its fire as it passes the player", () => {
    const player = { x: 20, y: 260 };
    const starts = new Map(
      threadsIn(attack(2, { player }))
        .toReversed()
        .map((dart) => [dart.id, dart]),
    );
    expect(Math.min(...[...starts.values()].map((dart) => between(dart, player)))).toBeGreaterThan(50);
  });
});

describe("Guillotine", () => {
  /** The comets of the first blade, once it is whole, and their lives from then. */
  function firstBlade(options) {
    const all = attack(3, options);
    const frames = all.slice(all.indexOf(firstWith(all, "comet")) + 24);
    return shaped(frames[0], "comet").map((comet) => lifeOf(frames, comet));
  }

  test("a slanted blade hangs over the player, then drops as one", () => {
    const lives = firstBlade({ player: { x: 90, y: 320 } });
    const hanging = lives.map(([comet]) => comet).toSorted((a, b) => a.x - b.x);
    const edgeAt = ({ x }) => Math.max(...hanging.filter((each) => each.x === x).map(({ y }) => y));
    expect((hanging[0].x + hanging.at(-1).x) / 2).toBeCloseTo(90);
    expect(Math.max(...changes(hanging.map(({ x }) => x)))).toBeLessThan(10);
    expect(Math.abs(edgeAt(hanging[0]) - edgeAt(hanging.at(-1)))).toBeGreaterThan(30);
    for (const life of lives) {
      expect(speedOf(life[20])).toBeLessThan(2);
      expect(speedOf(life[60])).toBeCloseTo(speedOf(lives[0][60]));
      expect(life.at(-1)).toMatchObject({ x: expect.closeTo(life[0].x), vy: expect.closeTo(2.8, 0) });
    }
  });

  test("without its cannons the blade slices in from the side, at the player", () => {
    const passing = firstBlade({ without: "cannon" }).map((life) => life.find(({ y }) => y >= 320));
    for (const { vx, vy } of passing) expect(Math.abs(leanOf(vx, vy))).toBeCloseTo(20);
    expect(Math.min(...passing.map(({ x }) => Math.abs(x - 120)))).toBeLessThan(5);
  });
});

describe("Evil Eye", () => {
  test.each([
    [60, -1],
    [180, 1],
  ])("a wheel of spokes shuts in a player at x = %i, and turns towards the middle", (x, way) => {
    const frames = attack(4, { player: { x, y: 320 } });
    const lit = frames.findIndex(({ beams }) => beams[0]?.firing);
    const { beams, enemy } = frames[lit];
    const bearing = leanOf(x - enemy.x, 320 - enemy.y);
    const nearest = Math.min(...beams.map((beam) => Math.abs(beamLean(beam) - bearing)));
    expect(beams).toHaveLength(8);
    expect(nearest).toBeGreaterThan(18);
    expect(way * (beamLean(frames[lit + 200].beams[4]) - beamLean(beams[4]))).toBeGreaterThan(30);
  });
});

describe("Your Shadow", () => {
  test("an orb flies the corners of the player's own path, in order, and marks them in stars", () => {
    const corners = [
      { x: 40, y: 350 },
      { x: 200, y: 350 },
      { x: 200, y: 230 },
    ];
    // The player waits at the first corner until the orb sets out.
    const waiting = attack(5, { player: corners[0] });
    const setsOut = 16 - (waiting.length - waiting.indexOf(firstWith(waiting, "orb"))) / 60;
    const player = (seconds) => corners[seconds < setsOut + 0.5 ? 0 : seconds < setsOut + 1.5 ? 1 : 2];
    const frames = attack(5, { player });
    const life = lifeOf(frames, shaped(firstWith(frames, "orb"), "orb")[0]);
    const visits = corners.slice(0, 2).map((corner) => life.findIndex((orb) => between(orb, corner) < 3));
    expect(visits[0]).toBeGreaterThan(0);
    expect(visits[1]).toBeGreaterThan(visits[0]);
    const stars = frames.flatMap((frame) => shaped(frame, "star"));
    expect(stars.some((star) => speedOf(star) === 0 && between(star, { x: 120, y: 350 }) < 12)).toBe(true);
  });
});

describe("Last Light", () => {
  /** The directions of a flower's bullets from the eye, in order, and how far out the flower reaches. */
  const outline = ({ enemy }, petals) => ({
    leans: petals.map(({ x, y }) => leanOf(x - enemy.x, y - enemy.y)).toSorted((a, b) => a - b),
    radius: Math.max(...petals.map((each) => between(each, enemy))),
  });

  test("a flower of eight petals opens and holds, with a lane between each two", () => {
    const frames = attack(6, { threat: 1 });
    const settled = frames.slice(200);
    const opened = settled.findIndex((frame) =>
      shaped(frame, "crescent").some((each) => between(each, frame.enemy) < 5),
    );
    const fresh = shaped(settled[opened], "crescent").filter(
      (each) => between(each, settled[opened].enemy) < 5,
    );
    const at = (ticks) =>
      outline(
        settled[opened],
        settled[opened + ticks].bullets.filter(({ id }) => fresh.some((each) => each.id === id)),
      );
    const { leans, radius } = at(50);
    expect(changes([...leans, leans[0] + 360]).filter((gap) => gap > 12)).toHaveLength(8);
    expect(radius).toBeGreaterThan(100);
    expect(at(75).radius - radius).toBeLessThan(15);
  });

  test("one flower wheels one way as it is shed, and the next the other", () => {
    const frames = attack(6);
    const ids = [...new Set(frames.flatMap((frame) => shaped(frame, "crescent").map(({ id }) => id)))];
    const turnOf = (id) => {
      const life = lifeOf(frames, { id });
      return Math.sign(life[0].vx * life[100].vy - life[0].vy * life[100].vx);
    };
    const size = shaped(firstWith(frames, "crescent"), "crescent").length;
    expect(turnOf(ids[0]) * turnOf(ids[size])).toBe(-1);
  });
});

describe("the whole fight", () => {
  /** The regular pilot on normal, armed as it would be by then, and with lives enough to finish. */
  function fight(boss, seed) {
    const world = createWorld({ seed, level: "normal", adaptive: false, boss });
    world.player.lives = 99;
    const events = play(world, createPilot("regular", seed), ({ progress }) => progress.phase === "tally");
    return { events, ticks: world.tick, hits: world.player.hits };
  }

  test("it sheds its hull once, between its third attack and its fourth", () => {
    const { events } = fight("overlord", 1);
    const order = events.filter(({ type }) => type === "attack" || type === "transform");
    expect(order.map(({ title, form }) => title ?? form)).toEqual([
      ...["Know Your Enemy", "Crossfire", "Guillotine"],
      2,
      ...["Evil Eye", "Your Shadow", "Last Light"],
    ]);
    expect(ofType(events, "kill").map(({ kind }) => kind)).toContain("overlord");
  });

  test("it is the longest and the hardest of the five", { timeout: 120_000 }, () => {
    const figures = STAGES.map(({ boss }) => {
      const fights = seeds(6).map((seed) => fight(boss, seed));
      return { ticks: mean(fights.map(({ ticks }) => ticks)), hits: mean(fights.map(({ hits }) => hits)) };
    });
    const last = figures.pop();
    for (const { ticks, hits } of figures) {
      expect(last.ticks).toBeGreaterThan(1.3 * ticks);
      expect(last.hits).toBeGreaterThan(1.2 * hits);
    }
  });
});
