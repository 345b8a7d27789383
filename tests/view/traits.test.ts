import { expect, test } from "vitest";
import { bredHullName, turretName } from "../../sprites/bred.ts";
import { bredKind, kindNameOf, nemesisNameOf } from "../../src/sim/arms-race/breeding/kinds.ts";
import { GUN_NAMES, GUNS, MIND_NAMES } from "../../src/sim/arms-race/breeding/parts.ts";
import { spawn } from "../../src/sim/enemies/spawn.ts";
import { createWorld, nemesisOf } from "../../src/sim/internal.ts";
import { buildPack } from "../../src/sim/tooling.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { appearanceOf } from "../../src/view/looks.ts";
import { emptySky } from "../sim/play.ts";
import { callsFor, count, drawing } from "./staging.ts";

const BUILDS = MIND_NAMES.flatMap((mind) =>
  GUN_NAMES.flatMap((gun) => GUNS[gun].aims.map((aim) => ({ mind, gun, aim }))),
);

const lookOf = (name) => appearanceOf(bredKind(name));

function meeting(kind) {
  const world = emptySky();
  spawn(world, kind, { x: 120, y: 100 });
  return world;
}

test("every bred plane shows its mind, its gun and its aim, with sprites that the atlas has", () => {
  for (const build of BUILDS) {
    const { sprite, turret } = lookOf(kindNameOf(build, 1));
    expect(sprite).toContain(`bred-${build.mind}-`);
    expect(turret.sprites).toEqual([turretName(build.gun, "small"), turretName(build.aim, "small")]);
    for (const name of [sprite, ...turret.sprites]) spriteOf(name);
  }
});

test("every nemesis carries its line's gun and aim", () => {
  for (const build of BUILDS) {
    const { sprite, turret } = lookOf(nemesisNameOf({ ...build, line: "Thorn", rank: 2 }, 5));
    expect([sprite, ...turret.sprites]).toEqual([
      "nemesis",
      turretName(build.gun, "large"),
      turretName(build.aim, "large"),
    ]);
  }
});

test.each(MIND_NAMES)("a %s gains plating with its health", (mind) => {
  const hulls = [1, 2, 3, 4, 5, 50].map(
    (armour) => lookOf(kindNameOf({ ...BUILDS[0], mind }, armour)).sprite,
  );
  expect(hulls).toEqual(hulls.toSorted());
  expect(new Set(hulls.slice(0, 5)).size).toBeGreaterThan(1);
  expect(hulls.at(-1)).toBe(bredHullName(mind, 3));
});

test.each([1, 2, 3])("the nemesis of seed %i and its squadron keep their looks in a pack", (seed) => {
  const world = createWorld({ mode: "arms-race", seed, level: "normal" });
  const [design] = world.race.population;
  const { kinds } = buildPack(JSON.parse(JSON.stringify(nemesisOf(world))));
  const plane = appearanceOf(kinds[0]);
  expect(plane.sprite).toContain(`bred-${design.mind}-`);
  expect(plane.turret).toEqual(lookOf(kindNameOf(design, 1)).turret);
  expect(appearanceOf(kinds.at(-1))).toEqual(lookOf(nemesisNameOf(design, 5)));
});

test("a turret points at the plane only if its gun aims", async () => {
  const { frames } = spriteOf(turretName("cannon", "small"));
  const headings = [];
  for (const aim of ["straight", "player"]) {
    const world = meeting(kindNameOf({ mind: "sentry", gun: "cannon", aim }, 1));
    Object.assign(world.player, { x: 10, y: world.enemies[0].y });
    const [[frame]] = drawing(await callsFor(world), turretName("cannon", "small"));
    headings.push(frames.indexOf(frame));
  }
  expect(headings).toEqual([4, 8]);
});

test("a rammer is red only while it is flagged to ram", async () => {
  const world = meeting(kindNameOf({ mind: "rammer", gun: "cannon", aim: "straight" }, 1));
  const { sprite } = lookOf(world.enemies[0].kind);
  expect(count(await callsFor(world), sprite)).toBe(0);
  world.enemies[0].flagged = true;
  expect(count(await callsFor(world), sprite)).toBeGreaterThan(0);
});
