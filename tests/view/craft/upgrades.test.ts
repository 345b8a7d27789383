import { expect, test } from "vitest";
import { SHOTS } from "../../../sprites/art/shots.ts";
import { UPGRADES as ART } from "../../../sprites/art/upgrades.ts";
import { PALETTE } from "../../../sprites/palette.ts";
import { marksOf, ticks, UPGRADES } from "../../../src/sim/internal.ts";
import { armWithUpgrades } from "../../../src/sim/tooling.ts";
import { drawAbilities } from "../../../src/view/craft/abilities.ts";
import { drawShots } from "../../../src/view/craft/projectiles.ts";
import { ahead, emptySky, FIRE, play } from "../../sim/play.ts";

function drawnWith(build) {
  const world = emptySky();
  armWithUpgrades(world, build);
  Object.assign(ahead(world, "scout", 100), { hp: 1e5, frozenTicks: 1e5 });
  play(world, FIRE, ticks(5.5));
  const calls = [];
  const batch = new Proxy(
    {},
    {
      get:
        () =>
        (...call) =>
          calls.push(call),
    },
  );
  const context = { batch, world, plane: world.player, lag: 0, time: 0, display: {}, marks: marksOf(world) };
  drawShots(context);
  drawAbilities(context);
  return JSON.stringify(calls);
}

test("each upgrade, and each second pick of it, makes a picture of its own", () => {
  const builds = [[], ...UPGRADES.flatMap((name) => [[name], [name, name]]), UPGRADES];
  const pictures = builds.map(drawnWith);
  expect(builds.filter((_, index) => pictures.indexOf(pictures[index]) < index)).toEqual([]);
});

test("nothing that the plane fires or brings is pink, violet, red or gold", () => {
  const isWarm = ([red, green, blue]) => red > green || (red > blue && red > 0.9 * green);
  const warm = Object.entries({ ...SHOTS, ...ART }).filter(([, { pictures }]) =>
    pictures.some(({ pixels }) => pixels.some((colour) => isWarm(PALETTE[colour]))),
  );
  expect(warm.map(([name]) => name)).toEqual([]);
});
