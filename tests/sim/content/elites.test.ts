import { createWorld } from "softkey-squadron";
import { at, single, wave } from "softkey-squadron/ai";
import { describe, expect, test } from "vitest";
import { humanPilot, SKILLS } from "../../../src/pilots/human.ts";
import * as elites from "../../../src/sim/content/enemies/elites/index.ts";
import { STAGES } from "../../../src/sim/content/index.ts";
import { composeWave } from "../../../src/sim/director/compose.ts";
import { remixWave } from "../../../src/sim/director/remix.ts";
import { clamp, createRng, defences, range, sum, ticks } from "../../../src/sim/internal.ts";
import { checkWave } from "../../../src/sim/waves/schema.ts";
import { comesOn } from "../../../src/sim/waves/wave.ts";
import { FIRE, ofType, play, STILL } from "../play.ts";

const ELITES = Object.keys(elites);

/** One elite and its company, against a plane that cannot be lost. It has arrived. */
function meet(kind, { company = [], ...options } = {}) {
  const scene = wave(kind, [at(0, single({ enemy: kind, lane: 4 }), ...company)]);
  const world = createWorld({ seed: 1, level: "hard", adaptive: false, scene, ...options });
  Object.assign(world.player, { hp: 1000, maxHp: 1000, bombs: 0 });
  play(world, STILL, ({ enemies }) => enemies.length > 0);
  return { world, it: world.enemies.find((each) => each.kind === kind) };
}

const to =
  (x, y) =>
  ({ player }) => ({ ...STILL, dx: x - player.x, dy: y - player.y });
const statesIn = (events) => ofType(events, "state").map((event) => event.to);
/** The x at which a bullet will reach a height. */
const landing = ({ x, y, vx, vy }, height) => x + (vx * (height - y)) / vy;
const meanLanding = (bullets, height) => sum(bullets.map((each) => landing(each, height))) / bullets.length;

describe("who meets an elite", () => {
  const harbour = STAGES[0].waves.find(({ name }) => name === "harbour-raid");
  test.each([
    ["normal", 1, ["dodger", "dodger"]],
    ["hard", 0, ["trickster", "dodger"]],
  ])("on %s at threat %d it goes by the level", (level, threat, expected) => {
    const world = createWorld({ seed: 1, level, threat, adaptive: false, scene: harbour });
    play(world, STILL, 1);
    const kinds = world.progress.arrivals.map(({ kind }) => kind);
    expect(kinds.filter((kind) => expected.includes(kind) || ELITES.includes(kind))).toEqual(expected);
  });

  test.each([
    ["normal", false],
    ["ace", true],
  ])("so do composed waves and the second loop, on %s", (level, isMet) => {
    const world = createWorld({ seed: 1, level, stage: 5 });
    const plain = STAGES[0].waves[0];
    for (const make of [(rng) => composeWave(world, rng), (rng) => remixWave(world, plain, rng)]) {
      const sent = range(80).flatMap((seed) => make(createRng(seed)).squadrons);
      expect(sent.some((each) => ELITES.includes(each.enemy) && comesOn(each, level))).toBe(isMet);
    }
  });

  test("a squadron that no level meets is refused", () => {
    const squadrons = [{ at: 0, enemy: "gnat", minLevel: "ace", maxLevel: "easy" }];
    expect(() => checkWave({ name: "none", squadrons })).toThrow(/minLevel: expected at most maxLevel/);
  });
});

test("a trickster goes the other way from its ghost, and fires under the ghost", () => {
  const { world, it } = meet("trickster");
  play(world, STILL, ticks(1.5));
  play(world, FIRE, () => it.tell === "dodge");
  play(world, STILL, 2);
  const [from, ghost] = [it.x, it.target.x];
  world.bullets = [];
  play(world, STILL, ({ events }) => events.some(({ gun }) => gun === "underGhost"));
  expect(Math.abs(meanLanding(world.bullets.slice(-3), world.player.y) - ghost)).toBeLessThan(8);
  play(world, STILL, ticks(0.5));
  expect(Math.abs(ghost - from)).toBeGreaterThan(50);
  expect((it.x - from) * Math.sign(ghost - from)).toBeLessThan(-40);
});

test("a prowler shoots at one who turns on its bluff, and opens up only for one who does not", () => {
  const after = (bites) => {
    const { world, it } = meet("prowler");
    play(world, to(40, 330), () => it.state === "bluff");
    const events = play(world, to(bites ? it.x : 40, 330), ticks(1.2));
    return { states: statesIn(events), volleys: ofType(events, "volley"), isOpen: it.guard === null };
  };
  expect(after(true)).toMatchObject({ volleys: [{ bullets: 5 }], isOpen: false });
  expect(after(true).states).not.toContain("strike");
  expect(after(false)).toMatchObject({ states: ["strike"], isOpen: true });
});

test("a bloodhound shells the place where the player hid, from one side, even once they have left", () => {
  const { world, it } = meet("bloodhound");
  play(world, to(120, 260), () => it.engaged);
  const inCloud = (now) => to(now.clouds[0].x, now.clouds[0].y)(now);
  play(world, inCloud, () => it.state === "lost");
  const { x, y } = world.player;
  play(world, to(x < 120 ? x + 80 : x - 80, y), ticks(2));
  world.bullets = [];
  play(world, STILL, ({ bullets }) => bullets.length > 0);
  expect(Math.abs(meanLanding(world.bullets, y) - x)).toBeLessThan(8);
  expect(Math.abs(it.x - x)).toBeCloseTo(80);
  expect(it.guard).toBeNull();
});

test("a surgeon keeps its guard up, however near the player is, until an ally is hurt, and then comes out to mend it", () => {
  const { world, it } = meet("surgeon", { company: [single({ enemy: "raider", lane: 3 })] });
  play(world, to(216, 130), ticks(3));
  expect(it).toMatchObject({ state: "hide", x: 216, guard: expect.any(Number) });
  const raider = world.enemies.find(({ kind }) => kind === "raider");
  raider.hp = raider.maxHp / 4;
  play(world, STILL, () => it.tell === "repair");
  expect(it).toMatchObject({ state: "operate", guard: null });
});

test("a marshal fills its ring with fire when the player flies in, and opens only once they have left", () => {
  const { world, it } = meet("marshal");
  const traps = (events) => ofType(events, "volley").filter(({ bullets }) => bullets === 13);
  expect(traps(play(world, to(120, 380), ticks(4)))).toEqual([]);
  const inRing = (now) => to(it.x, it.y + 120)(now);
  expect(traps(play(world, inRing, ticks(3)))).toHaveLength(2);
  expect(it.guard).not.toBeNull();
  play(world, to(120, 380), ticks(2));
  expect(it.guard).toBeNull();
  expect(defences.get(it).bounty).toBe(true);
});

describe("the field guide's tip", () => {
  const LOW = 330;
  const under = ({ x }) => ({ x, y: LOW });
  const beside = (it, { player }) => ({
    x: it.x + ((player.x < it.x && it.x > 58) || it.x > 182 ? -48 : 48),
    y: LOW,
  });
  const inCloud = (it, { clouds: [cloud] }) =>
    cloud && { x: clamp(it.x, cloud.x - 24, cloud.x + 24), y: cloud.y };
  const closeOn = ({ x, y }) => ({ x, y: y + 120 });
  const isOpen = (it) => defences.get(it).bounty;
  const ghostOf = (it) => (it.tell === "dodge" && it.target) || it;
  const isBanking = (it) => it.tell === "dodge" && Math.abs(it.vx) < 1;

  /** Each tip is a place to be, and uses only what the screen shows. `plain` is the tip for the elite's plain kind. */
  const TIPS = [
    {
      kind: "trickster",
      stage: 1,
      plain: (it) => under(ghostOf(it)),
      own: (it) => under(isBanking(it) ? { x: 2 * it.x - ghostOf(it).x } : ghostOf(it)),
    },
    {
      kind: "prowler",
      stage: 2,
      plain: (it, world) => (it.tell === "alert" || isOpen(it) ? under(it) : beside(it, world)),
      own: (it, world) => (isOpen(it) ? under(it) : beside(it, world)),
    },
    {
      kind: "bloodhound",
      stage: 3,
      plain: inCloud,
      own: (it, world) => (isOpen(it) ? under(it.target) : inCloud(it, world)),
    },
    {
      kind: "surgeon",
      stage: 4,
      company: [single({ enemy: "raider", lane: 3 })],
      plain: closeOn,
      own: (it, { enemies }) =>
        under(isOpen(it) ? it : (enemies.find(({ kind }) => kind === "raider") ?? it)),
    },
    {
      kind: "marshal",
      stage: 5,
      plain: closeOn,
      own: (it) => (defences.get(it).guardGap > 0 ? closeOn(it) : { x: it.x, y: 370 }),
    },
  ];

  /** What a fight costs the regular pilot, in seconds, where a hit counts as five. */
  function cost({ kind, stage, company }, tip) {
    const costs = range(12).map((seed) => {
      const { world, it } = meet(kind, { seed, stage, company });
      const pilot = humanPilot(SKILLS.regular, seed, (now) => (it.entered ? tip?.(it, now) : undefined));
      play(world, pilot, ({ enemies }) => !enemies.includes(it));
      return world.tick / ticks(1) + 5 * world.player.hits;
    });
    return sum(costs) / costs.length;
  }

  test.each(TIPS)("beats a $kind better than holding fire on it, or its plain kind's tip", (row) => {
    const [own, plain, aiming] = [row.own, row.plain, under].map((tip) => cost(row, tip));
    expect(own).toBeLessThan(0.9 * Math.min(plain, aiming));
  });
});
