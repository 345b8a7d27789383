import { describe, expect, test } from "vitest";
import { damage } from "../../src/sim/enemies/damage.ts";
import { KINDS, STAGES, TRANSFORM_TICKS, WIDTH } from "../../src/sim/internal.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { bossOf, healthBarOf } from "../../src/view/boss.ts";
import { frameOf } from "../../src/view/craft/enemy-art.ts";
import { tint, WHITE } from "../../src/view/gl/paint.ts";
import { BOSS_BAR } from "../../src/view/hud/boss-bar.ts";
import { LARGE, SMALL, typeset } from "../../src/view/text/index.ts";
import { callsFor, count, drawing, flown, textOf, watch } from "./staging.ts";

const arrived = (boss, attack) => flown({ boss, attack }, (world) => bossOf(world)?.y > 50);
const squashed = (text) => text.toUpperCase().replaceAll(" ", "");

/** Takes all the health of the attack that a boss is in. */
const beatAttack = (world) => damage(world, bossOf(world), 1e6);

describe.each(["zeppelin", "albatross", "nightowl", "leviathan", "overlord"])("%s's second form", (name) => {
  const { attacks } = KINDS[name];
  const first = attacks.findIndex(({ form }) => form === 2);

  test("follows one play of its morph, with its own mounts and no wreck of the old ones", async () => {
    const world = arrived(name);
    const boss = bossOf(world);
    const { k, run, draw } = await watch(world);
    boss.hp = boss.maxHp * boss.plan[first - 1].endsAt;
    const seen = new Set();
    for (let tick = 0; tick <= TRANSFORM_TICKS; tick++) {
      run(1);
      const [object] = k.get("boss");
      seen.add(`${JSON.parse(object.inspect().sprite)} ${object.frame}`);
      if (tick > 0) continue;
      expect(count(draw().calls, "wreck")).toBe(0);
      expect(k.get("part").map(({ pos }) => [pos.x - object.pos.x, pos.y - object.pos.y])).toEqual(
        attacks[first].mounts.map(({ x, y }) => [x, y]),
      );
    }
    expect([...seen]).toEqual([...[0, 1, 2, 3].map((frame) => `${name}-morph ${frame}`), `${name}-2 0`]);
    const { calls } = draw();
    expect(count(calls, "flame")).toBe(0);
    expect(count(calls, name)).toBe(0);
  });

  test("goes from whole to wrecked over its own share of the health", () => {
    const world = arrived(name, first);
    const { plan } = bossOf(world);
    const boss = { kind: name, plan, form: 2, phase: first + 1, transforming: 0, maxHp: 1 };
    const frames = [1, 0.5, 0.1].map((left) =>
      frameOf(world, { ...boss, hp: left * plan[first - 1].endsAt }, 0),
    );
    expect(frames).toEqual(spriteOf(`${name}-2`).frames);
  });

  test("is the hull that breaks up", async () => {
    const world = arrived(name, attacks.findLastIndex(({ form }) => form === 2) + 1);
    const { run, tickWith, draw } = await watch(world);
    run(1);
    world.events = [];
    beatAttack(world);
    world.enemies = [];
    tickWith(...world.events);
    const { calls } = draw();
    expect(drawing(calls, `${name}-2`).map(([frame]) => frame)).toEqual([spriteOf(`${name}-2`).frames[2]]);
    expect(count(calls, "wreck")).toBe(attacks.at(-1).mounts.length);
  });
});

describe("the boss bar", () => {
  const notchesOf = (calls) =>
    calls
      .filter(
        ([, y, width, , paint]) =>
          y === BOSS_BAR.top + BOSS_BAR.textHeight && width === 1 && paint === tint(WHITE),
      )
      .map(([x]) => ((x - BOSS_BAR.left) / BOSS_BAR.width).toFixed(4));

  test("has a notch where each attack ends", async () => {
    const world = arrived("overlord");
    const ends = bossOf(world)
      .plan.slice(0, -1)
      .map(({ endsAt }) => endsAt.toFixed(4));
    expect(ends.length).toBeGreaterThan(2);
    expect(notchesOf(await callsFor(world))).toEqual(ends);
  });

  test("gives no sign of the true last fight, and fills again for it, as the boss takes a third form", async () => {
    const world = flown({ stage: 5, boss: true }, (each) => bossOf(each)?.y > 50);
    const boss = bossOf(world);
    const { k, run } = await watch(world);
    const expected = healthBarOf(world, bossOf(arrived("overlord")));
    expect(healthBarOf(world, boss)).toMatchObject({
      count: 6,
      notches: expected.notches.map((notch) => expect.closeTo(notch)),
    });
    boss.hp = boss.maxHp * boss.plan[5].endsAt;
    expect(healthBarOf(world, boss).left).toBeCloseTo(0);
    const seen = new Set();
    for (let tick = 0; tick <= TRANSFORM_TICKS; tick++) {
      run(1);
      seen.add(JSON.parse(k.get("boss")[0].inspect().sprite));
    }
    expect([...seen]).toEqual(["overlord-morph3", "overlord-3"]);
    expect(healthBarOf(world, boss)).toMatchObject({ left: expect.closeTo(1), place: 1, count: 3 });
  });

  test("runs from full to empty over an attack that is flown alone", async () => {
    const world = arrived("overlord", 2);
    const boss = bossOf(world);
    expect(notchesOf(await callsFor(world))).toEqual([]);
    expect(healthBarOf(world, boss).left).toBeCloseTo(1);
    boss.hp = boss.maxHp * boss.plan[1].endsAt;
    expect(healthBarOf(world, boss).left).toBeCloseTo(0);
  });

  test.each(STAGES.flatMap(({ midboss, boss }) => [KINDS[midboss], KINDS[boss]]))(
    "has room for $name and each of its titles",
    ({ title, attacks }) => {
      expect(attacks.length).toBeGreaterThan(1);
      for (const attack of attacks) {
        expect(typeset(SMALL, `${title} 8/8 ${attack.title}`).width).toBeLessThan(BOSS_BAR.width);
        expect(typeset(LARGE, attack.title).width).toBeLessThan(WIDTH);
      }
    },
  );
});

test("an attack's title is typed into the boss bar, and only a boss's last is shown large", async () => {
  const world = arrived("albatross");
  const { run, draw } = await watch(world);
  const [, second, last] = KINDS.albatross.attacks.map(({ title }) => squashed(title));
  const inBar = () =>
    textOf(
      draw().calls.filter(([, , y]) => y === BOSS_BAR.top + 1),
      SMALL,
    );
  beatAttack(world);
  run(70);
  expect(inBar()).toBe(`ALBATROSS2/3${second}`);
  expect(textOf(draw().calls, LARGE)).not.toContain(second);
  run(120);
  beatAttack(world);
  while (bossOf(world).attack?.title.toUpperCase() !== last) run(1);
  run(70);
  expect(textOf(draw().calls, LARGE)).toContain(last);
});
