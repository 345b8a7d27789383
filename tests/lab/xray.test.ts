import { expect, test } from "vitest";
import { drawXray } from "../../src/lab/xray/draw-xray.ts";
import { createPathPredictor } from "../../src/lab/xray/path-prediction.ts";
import { orderOf } from "../../src/sim/internal.ts";
import { sandboxWith } from "./helpers.ts";

/** The X-ray's draw calls, as [method, ...arguments], at the first tick at which an enemy of `kind` passes `matches`. */
function drawnWhen(kind, matches, conditions) {
  const sandbox = sandboxWith(kind, conditions);
  const enemyOf = () =>
    sandbox.buffer.world.enemies.find(
      (each) => each.kind === kind && each.entered && matches(each, sandbox.buffer.world),
    );
  while (!enemyOf() && !sandbox.ended) sandbox.advance();
  const { world } = sandbox.buffer;
  const calls = [];
  const draw = new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...given) =>
          calls.push([method, ...given]),
    },
  );
  drawXray(draw, { world, lag: 0, plane: world.player }, new Map(), enemyOf());
  const of = (method) => calls.filter(([name]) => name === method).map(([, ...given]) => given);
  return {
    world,
    enemy: enemyOf(),
    of,
    words: of("label").flatMap(([, lines]) => lines.flat().map(([text]) => text)),
  };
}

test("a hunter shows its state, both ranges and its next volley", () => {
  const { enemy, of, words } = drawnWhen("hunter", ({ state }) => state === "attack");
  const radii = of("ring").map(([, radius]) => radius);
  expect(radii).toEqual(expect.arrayContaining([enemy.boards.senses.sight, enemy.boards.senses.attackRange]));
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
  const { words } = drawnWhen("leader", (enemy, world) => orderOf(enemy, world) !== null);
  const scored = words.flatMap((text) => /^\d+ ([a-z]{2,})$/.exec(text)?.[1] ?? []);
  expect(scored).toEqual(["pincer", "sweep", "screen", "retreat"]);
});

test("the path ahead is the one flown if the plane holds still, and predicting it changes nothing", () => {
  const sandbox = sandboxWith("scout", { pilot: "you", guns: "off" });
  sandbox.seek(60);
  const before = structuredClone(sandbox.buffer.world);
  const { id } = before.enemies[0];
  const path = createPathPredictor()(sandbox.buffer.world).get(id);
  expect(sandbox.buffer.world).toEqual(before);
  expect(path).toHaveLength(15);
  path.forEach((point, index) => {
    sandbox.seek(66 + 6 * index);
    expect(sandbox.buffer.world.enemies.find((each) => each.id === id)).toMatchObject(point);
  });
});
