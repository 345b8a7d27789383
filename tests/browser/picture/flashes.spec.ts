import { setUpCamera } from "../../../scripts/capture/camera.ts";
import { around, bossFall, take } from "../../../scripts/capture/scenes.ts";
import { KINDS, ticks, WIDTH } from "../../../src/sim/internal.ts";
import { expect, test } from "../harness/index.ts";
import { countFlashes } from "./flashes.ts";
import { PIXELS, toLight } from "./pixels.ts";

const MOST_FLASHES = 3;
/** With less health than this, a bomb finishes a boss at once. */
const WEAK_HP = 20;

const isBossWeak = ({ enemies, progress }) =>
  enemies.some(({ kind, hp }) => kind === progress.boss && hp < WEAK_HP);

const BOMB_TICK = ticks(10);
const LAST_BOSS = { stage: 5, boss: true };

const hasEvent = (wanted) => (world) => world.events.some(({ type }) => type === wanted);
const overTheCity = (bombs, seconds) => take({ stage: 3, bombs }, BOMB_TICK - 2, seconds);
const bombRun = () => overTheCity(({ tick }) => tick >= BOMB_TICK, 2.8);

/** Each scene's worlds, and how many bombs fall in them. The city has the darkest and busiest ground. */
const SCENES = {
  "a bomb": [() => overTheCity(({ tick }) => tick === BOMB_TICK, 1.4), 1],
  "bombs as fast as they can be dropped": [bombRun, 3],
  "the largest boss's death": [() => bossFall(LAST_BOSS, 0.1, 2.7), 0],
  "the largest boss's death under bombs": [
    () =>
      bossFall({ ...LAST_BOSS, bombs: (world) => isBossWeak(world) || world.progress.bossDown }, 0.1, 2.7),
    3,
  ],
};

test.use({ viewport: { width: 240, height: 448 } });

async function film(page, site, worlds, calm) {
  const camera = await setUpCamera(page, site.url, { calm });
  return Promise.all((await camera.film(worlds, () => true)).map(toLight));
}

for (const [name, [stage, bombs]] of Object.entries(SCENES)) {
  test(`the three-flash rule holds over ${name}`, async ({ page, site }) => {
    const worlds = stage();
    expect(worlds.flatMap(({ events }) => events).filter(({ type }) => type === "bomb")).toHaveLength(bombs);
    const { general, red } = countFlashes(await film(page, site, worlds, false));
    test.info().annotations.push({ type: "flashes a second", description: `${general} general, ${red} red` });
    expect(general, "the scene's own flash was filmed").toBeGreaterThanOrEqual(1);
    expect(general).toBeLessThanOrEqual(MOST_FLASHES);
    expect(red).toBeLessThanOrEqual(MOST_FLASHES);
  });
}

function secondFormsBeams(boss) {
  const attack = 1 + KINDS[boss].attacks.findIndex(({ form }) => form === 2);
  return around({ boss, attack, threat: 1, holdsFire: true }, hasEvent("beam"), 0.4, 1.2);
}

/** These are bright, but need not amount to a whole flash. */
const LESSER_SCENES = {
  "the largest boss's transformation": () => around(LAST_BOSS, hasEvent("transform"), 0.1, 2.2),
  "the widest beam": () => secondFormsBeams("leviathan"),
  "a wheel of beams": () => secondFormsBeams("overlord"),
};

for (const [name, stage] of Object.entries(LESSER_SCENES)) {
  test(`the three-flash rule holds over ${name}`, async ({ page, site }) => {
    const { general, red } = countFlashes(await film(page, site, stage(), false));
    expect(Math.max(general, red)).toBeLessThanOrEqual(MOST_FLASHES);
  });
}

test("with reduced flash and shake, bombs do not flash at all", async ({ page, site }) => {
  expect(countFlashes(await film(page, site, bombRun().slice(0, ticks(1.4)), true))).toEqual({
    general: 0,
    red: 0,
  });
});

test.describe("the flash counter", () => {
  const grey = (level) => [level, level, level];

  /** A second and a bit of a square that swaps between two colours of linear light. */
  function strobe({ hertz = 5, side = WIDTH, off = grey(0), on = grey(1) }) {
    const pictures = [off, on].map((colour) =>
      Float32Array.from({ length: PIXELS * 3 }, (_, at) =>
        (at / 3) % WIDTH < side && at / 3 / WIDTH < side ? colour[at % 3] : 0,
      ),
    );
    return Array.from(
      { length: ticks(1.2) },
      (_, tick) => pictures[Math.floor((2 * hertz * tick) / ticks(1)) % 2],
    );
  }

  // A quarter of 10° is a square of 77 px. The grey is as luminous as the red.
  const STROBES = [
    ["counts a white strobe", {}, { general: 5, red: 0 }],
    ["counts a strobe at the limit", { hertz: 3 }, { general: 3, red: 0 }],
    ["counts a red strobe of steady luminance", { off: grey(0.21), on: [1, 0, 0] }, { general: 0, red: 5 }],
    ["counts a strobe that is just large enough", { side: 78 }, { general: 5, red: 0 }],
    ["passes one that is just too small", { side: 76 }, { general: 0, red: 0 }],
    ["passes one that is too faint", { on: grey(0.09) }, { general: 0, red: 0 }],
    ["passes one that is never dark", { off: grey(0.81) }, { general: 0, red: 0 }],
  ];
  for (const [name, options, flashes] of STROBES) {
    test(name, () => expect(countFlashes(strobe(options))).toEqual(flashes));
  }
});
