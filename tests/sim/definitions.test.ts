/** A mode, a plane and a module are one definition each. docs/extending.md has the recipes. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { missile } from "../../src/sim/content/weapons.ts";
import {
  BUILT_IN,
  canContinue,
  copyWorld,
  createWorldWith,
  MODE_RULES,
  MODULE_RULES,
  marksOf,
  outcomeOf,
  sum,
  ticks,
} from "../../src/sim/internal.ts";
import { isCharged, recharge, spendCharge } from "../../src/sim/player/charge.ts";
import { fit } from "../../src/sim/player/equipment.ts";
import { giveSupply } from "../../src/sim/player/pickups.ts";
import { shoot } from "../../src/sim/player/weapons.ts";
import { advanceStage, paceByKills } from "../../src/sim/progress.ts";
import { ahead, BOMB, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "./play.ts";

const sprint = {
  title: "Sprint",
  shortTitle: "Sprint",
  summary: "Two waves of gnats, and the boss.",
  icon: "target",
  briefing: () => ({ heading: "SPRINT", title: "Go", text: "Two waves, and the boss." }),
  endings: null,
  setUp: (options) => ({ ...options, plane: "needle" }),
  begin: null,
  stages: "one",
  skipsWaves: false,
  composesWaves: false,
  waveCount: () => 2,
  nextWave: ({ progress }) => ({
    name: `lap-${progress.wave + 1}`,
    squadrons: [{ at: 0, enemy: "gnat", count: 3 }],
  }),
  paceWaves: paceByKills,
  advance: advanceStage,
  adapts: false,
  skill: () => 0.123,
  bossHealth: null,
  steadyKinds: false,
  mercy: false,
  continues: true,
  extraLives: false,
  medals: false,
  usesLastingMemory: false,
  updatesLastingMemory: false,
  boards: "level",
  kept: "side",
  shared: true,
  breeds: false,
  ghosts: false,
  practice: false,
  opensStages: "never",
};

const wren = {
  title: "Wren",
  summary: "Small and stubborn.",
  hp: 5,
  bombs: 1,
  weapon: "homing",
  firepower: 0.5,
  bomb: {
    name: "volley",
    summary: "Ten missiles.",
    ticks: ticks(1),
    pulse: (world) => shoot(world, world.player, missile(0)),
  },
  trick: {
    name: "stock",
    summary: "Makes a bomb every two seconds.",
    charges: true,
    flying(world) {
      recharge(world.player, 1 / ticks(2));
      if (!isCharged(world.player)) return;
      giveSupply(world, "bomb");
      spendCharge(world);
    },
  },
};

const grudge = {
  title: "Grudge",
  summary: "Each kill adds to your guns, until you are shot down. One heart fewer.",
  icon: "#",
  hp: -1,
  fitted: () => ({ kills: 0 }),
  update: ({ events }, memory) => (memory.kills += ofType(events, "kill").length),
  lifeEnds: (_world, memory) => (memory.kills = 0),
  firepowerNow: (_world, { kills }) => 1 + kills,
  marks: (_world, { kills }) => [{ type: "reach", radius: 10 * kills }],
};

const GAME = {
  ...BUILT_IN,
  modes: { ...BUILT_IN.modes, sprint },
  planes: { ...BUILT_IN.planes, wren },
  modules: { ...BUILT_IN.modules, grudge },
};

const worldWith = (options) => createWorldWith(GAME, { seed: 1, level: "normal", ...options });
const skyWith = (options) => worldWith({ scene: emptySky().scene, ...options });

/** The damage of a copy's next volley. */
function volleyOf(original) {
  const world = copyWorld(original);
  play(world, STILL, 120 - (world.tick % 12));
  play(world, FIRE, 1);
  return sum(world.shots.map(({ damage }) => damage));
}

describe("a new mode", () => {
  test("is flown by its own waves, rules and end", () => {
    const world = worldWith({ mode: "sprint", debug: { immortal: true } });
    const skills = new Set();
    const hunt = ({ enemies, player }) => {
      for (const { skill } of enemies) skills.add(skill);
      return { ...FIRE, dx: (enemies[0]?.x ?? 120) - player.x };
    };
    const events = play(world, hunt, ticks(300));
    expect(ofType(events, "wave").map(({ name }) => name)).toEqual(["lap-1", "lap-2", "albatross"]);
    expect([outcomeOf(world), world.stage, world.player.plane, ...skills]).toEqual([
      "won",
      1,
      "needle",
      0.123,
    ]);
    expect([
      world.adaptive,
      world.tally.medals,
      canContinue(Object.assign(world, { status: "lost" })),
    ]).toEqual([false, [], true]);
  });

  test("does not compile without any one of its fields", () => {
    const fields = Object.keys(sprint);
    expect(fields).toEqual(Object.keys(MODE_RULES.campaign));
    const folder = mkdtempSync(join(tmpdir(), "modes-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const source = [
      `import type { ModeDefinition } from ${JSON.stringify(resolve("src/sim/modes/mode.ts"))};`,
      "declare const whole: ModeDefinition;",
      "const withNothingOptional: Required<ModeDefinition> = whole;",
      ...fields.map((field) => `const ${field}: ModeDefinition = whole as Omit<ModeDefinition, "${field}">;`),
    ];
    writeFileSync(join(folder, "modes.ts"), source.join("\n"));
    const config = {
      extends: resolve("tsconfig.json"),
      compilerOptions: { types: [], noUnusedLocals: false },
      include: ["modes.ts"],
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
      encoding: "utf8",
    });
    const errors = stdout.match(/error TS.*/g);
    expect(errors.map((error) => error.match(/Property '(\w+)' is missing/)?.[1])).toEqual(fields);
  }, 120_000);
});

test("a new plane has its own figures, bomb and trick", () => {
  const world = skyWith({ plane: "wren" });
  expect(world.player).toMatchObject({ hp: 5, bombs: 1, weapon: "homing" });
  const shots = new Set();
  const events = play(
    world,
    (now) => {
      for (const { id } of now.shots) shots.add(id);
      return now.tick === 0 ? BOMB : STILL;
    },
    ticks(4.5),
  );
  expect([shots.size, world.player.bombs]).toEqual([10, 2]);
  expect(ofType(events, "trick")).toMatchObject([{ trick: "stock" }, { trick: "stock" }]);
});

describe("a new module", () => {
  function kill(world) {
    const gnat = ahead(world, "gnat", 60);
    play(world, FIRE, () => gnat.hp === 0);
  }

  test("acts by its hooks, with a memory that a copy of the world has too", () => {
    const world = skyWith({ modules: ["grudge"] });
    const plain = volleyOf(world);
    kill(world);
    expect([world.player.maxHp, volleyOf(world) / plain]).toEqual([2, expect.closeTo(2)]);
    expect(marksOf(world)).toEqual([{ type: "reach", radius: 10 }]);
    world.player.hp = 1;
    shootAtPlayer(world);
    play(world, STILL, 150);
    expect(volleyOf(world)).toBeCloseTo(plain);
  });

  test("can be fitted again in flight, and then acts twice, with a memory for each", () => {
    const world = skyWith({ modules: ["grudge"] });
    const plain = volleyOf(world);
    kill(world);
    fit(world, { from: "modules", name: "grudge" });
    kill(world);
    expect([world.player.hp, world.player.maxHp, volleyOf(world) / plain]).toEqual([
      1,
      1,
      expect.closeTo(3 * 2),
    ]);
  });
});

test("only the game that has them knows their names", () => {
  for (const options of [{ mode: "sprint" }, { plane: "wren" }, { modules: ["grudge"] }]) {
    expect(() => emptySky(options)).toThrow(new RegExp(`^${Object.keys(options)}: expected`));
  }
});

test("every module's icon is eleven rows of eleven pixels", () => {
  for (const { icon } of Object.values(MODULE_RULES)) expect(icon).toMatch(/^(\s+[.#]{11}){11}$/);
});
