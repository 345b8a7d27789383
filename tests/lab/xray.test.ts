import { expect, test } from "vitest";
import { createForecaster } from "../../src/lab/xray/forecast.ts";
import { paint } from "../../src/lab/xray/paint.ts";
import { benchWith } from "./helpers.ts";

/** What the X-ray draws at the first moment of a kind's scene for which `holds`, as [method, ...arguments]. */
function drawnWhen(kind, holds, conditions) {
  const bench = benchWith(kind, conditions);
  const enemyOf = () =>
    bench.tape.world.enemies.find((each) => each.kind === kind && each.entered && holds(each));
  while (!enemyOf() && !bench.ended) bench.advance();
  const { world } = bench.tape;
  const calls = [];
  const pen = new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...given) =>
          calls.push([method, ...given]),
    },
  );
  paint(pen, { world, lag: 0, plane: world.player }, new Map(), enemyOf());
  const of = (method) => calls.filter(([name]) => name === method).map(([, ...given]) => given);
  return {
    world,
    enemy: enemyOf(),
    of,
    words: of("plate").flatMap(([, lines]) => lines.flat().map(([text]) => text)),
  };
}

test("a hunter shows its state, both ranges and its next volley", () => {
  const { enemy, of, words } = drawnWhen("hunter", ({ state }) => state === "attack");
  const radii = of("ring").map(([, radius]) => radius);
  expect(radii).toEqual(expect.arrayContaining([enemy.senses.sight, enemy.senses.attackRange]));
  expect(words).toEqual(["attack", expect.stringMatching(/^\d\.\d$/)]);
});

test("an interceptor shows where it will meet the player", () => {
  const { enemy, of } = drawnWhen("interceptor", ({ state }) => state === "dash");
  expect(of("ring").map(([centre]) => centre)).toContainEqual(enemy.target);
});

test("a dodger shows the shot that it is dodging", () => {
  const { world, of } = drawnWhen("dodger", ({ tell }) => tell === "dodge");
  const boxed = of("box").filter(([{ x, y }]) => world.shots.some((shot) => shot.x === x && shot.y === y));
  expect(boxed).toHaveLength(1);
});

test("a leader shows every tactic's score", () => {
  const { words } = drawnWhen("leader", ({ order }) => order !== null);
  const scored = words.flatMap((text) => /^\d+ ([a-z]{2,})$/.exec(text)?.[1] ?? []);
  expect(scored).toEqual(["pincer", "sweep", "screen", "retreat"]);
});

test("the path ahead is the one flown if the plane holds still, and forecasting changes nothing", () => {
  const bench = benchWith("scout", { flier: "you", guns: "off" });
  bench.seek(60);
  const before = structuredClone(bench.tape.world);
  const { id } = before.enemies[0];
  const path = createForecaster()(bench.tape.world).get(id);
  expect(bench.tape.world).toEqual(before);
  expect(path).toHaveLength(15);
  path.forEach((point, index) => {
    bench.seek(66 + 6 * index);
    expect(bench.tape.world.enemies.find((each) => each.id === id)).toMatchObject(point);
  });
});
