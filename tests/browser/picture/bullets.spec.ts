/**
 * Enemy bullets stand out in greyscale, and so in colour too, by two measures of relative luminance:
 * - each one's core is brighter than any spot of that size in the bare landscape;
 * - its core, or on pale ground its dark rim, has a contrast of 3:1 (WCAG 1.4.11) with the ground round it.
 */
import sharp from "sharp";
import { setUpCamera } from "../../../scripts/capture/camera.ts";
import { FILTERS } from "../../../src/save/settings.ts";
import { BULLET_RADIUS } from "../../../src/sim/bullets/update.ts";
import { createWorld } from "../../../src/sim/create.ts";
import { WIDTH } from "../../../src/sim/field.ts";
import { LANDSCAPES } from "../../../src/sim/names.ts";
import { expect, test } from "../harness/index.ts";
import { luminance, toLight } from "./pixels.ts";

const LEAST_CONTRAST = 3;
/** The sides of squares centred on a bullet, in px. */
const [CORE, GROUND] = [3, 15];
/** The rim is measured by the palest of the darkest so many px that a bullet draws. */
const RIM_PIXELS = 16;
/** The middle and the end of a stage. */
const SCROLLS = [2500, 4800];
/** The part of the field that the HUD leaves clear. */
const CLEAR = { left: 10, right: WIDTH - 10, top: 56, bottom: 366 };
const SHAPES = Object.keys(BULLET_RADIUS);

function grid(spacing) {
  const spots = [];
  for (let y = CLEAR.top; y <= CLEAR.bottom; y += spacing) {
    for (let x = CLEAR.left; x <= CLEAR.right; x += spacing) spots.push({ x, y });
  }
  return spots;
}

const EVERYWHERE = grid(1);
const BULLETS = grid(20).map((spot, index) => ({
  ...spot,
  shape: SHAPES[index % SHAPES.length],
  vx: Math.cos(index),
  vy: Math.sin(index),
}));

/** A bare landscape, and then the same one under bullets for long enough that their cores swell and shrink. */
function scene(stage, scroll) {
  const world = createWorld({ seed: 1, level: "normal", stage });
  world.progress.phase = "waves";
  world.player.respawnTicks = 1;
  return Array.from({ length: 8 }, (_, tick) => ({
    ...world,
    scroll,
    tick,
    bullets: tick > 0 ? BULLETS : [],
  }));
}

/** Gives the luminances in a square round a spot. */
async function inGreyscale(png) {
  const light = await toLight(png);
  return ({ x, y }, side) => {
    const corner = (y - (side >> 1)) * WIDTH + x - (side >> 1);
    const square = [];
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++)
        square.push(luminance(light, corner + row * WIDTH + column));
    }
    return square;
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const ratio = (lighter, darker) => (lighter + 0.05) / (darker + 0.05);

function measure(bare, shot, bullet) {
  const ground = bare(bullet, GROUND);
  const drawn = shot(bullet, GROUND).filter((value, index) => value !== ground[index]);
  const rim = drawn.sort((a, b) => a - b)[RIM_PIXELS - 1];
  const core = mean(shot(bullet, CORE));
  return { core, contrast: Math.max(ratio(core, mean(ground)), ratio(mean(ground), rim)) };
}

test.use({ viewport: { width: 240, height: 448 } });

for (const filter of FILTERS) {
  test(`enemy bullets stand out on every landscape with the ${filter} filter`, async ({ page, site }) => {
    const camera = await setUpCamera(page, site.url, { filter });
    for (const [index, landscape] of LANDSCAPES.entries()) {
      for (const scroll of SCROLLS) {
        const pictures = await camera.film(scene(index + 1, scroll), (tick) => [0, 1, 6].includes(tick));
        const [bare, ...shots] = await Promise.all(pictures.map(inGreyscale));
        const measures = shots.flatMap((shot) => BULLETS.map((bullet) => measure(bare, shot, bullet)));
        const weakest = (name) => Math.min(...measures.map((each) => each[name]));
        const brightestGround = EVERYWHERE.reduce((most, spot) => Math.max(most, mean(bare(spot, CORE))), 0);
        const place = `${landscape} at ${scroll} px`;
        expect.soft(weakest("core"), place).toBeGreaterThan(brightestGround);
        expect.soft(weakest("contrast"), place).toBeGreaterThanOrEqual(LEAST_CONTRAST);
      }
    }
  });
}

const isPinkOrViolet = ([red, green, blue]) => Math.min(red, blue) - green > 16;

/** The place and colour of each pixel that differs between two pictures. */
async function changes(before, after) {
  const [old, now] = await Promise.all(
    [before, after].map((png) => sharp(png).removeAlpha().raw().toBuffer()),
  );
  const changed = [];
  for (let at = 0; at < now.length; at += 3) {
    const colour = [...now.subarray(at, at + 3)];
    if (colour.some((value, channel) => value !== old[at + channel]))
      changed.push({ x: (at / 3) % WIDTH, y: Math.floor(at / 3 / WIDTH), colour });
  }
  return changed;
}

for (const highContrast of [false, true]) {
  test(`each bullet and beam is pink or violet, over the plane, a card and the HUD (high contrast: ${highContrast})`, async ({
    page,
    site,
  }) => {
    const camera = await setUpCamera(page, site.url, { highContrast });
    const world = createWorld({ seed: 1, level: "normal" });
    world.progress.elapsed = 100;
    const { x } = world.player;
    const heights = { hud: 12, card: 132, plane: world.player.y - 8 };
    const beam = {
      x,
      y: -30,
      toX: x,
      toY: 440,
      width: 10,
      vx: 0,
      vy: 0,
      turn: 0,
      sweep: 0,
      warned: 0,
      owner: 0,
    };
    const bulletsOf = (shape) => Object.values(heights).map((y) => ({ x, y, vx: 0, vy: 1, shape }));
    const things = [
      ...SHAPES.map((shape) => [shape, { bullets: bulletsOf(shape) }]),
      ["beam", { beams: [{ ...beam, firing: true }] }],
      ["warning", { beams: [{ ...beam, firing: false }] }],
    ];
    // The tick stays the same, so nothing else in the picture moves.
    const worlds = [world, ...things.map(([, added]) => ({ ...world, ...added }))];
    const [bare, ...pictures] = await camera.film(worlds, () => true);
    for (const [index, [name]] of things.entries()) {
      const changed = await changes(bare, pictures[index]);
      for (const [over, y] of Object.entries(heights)) {
        const colours = changed
          .filter((pixel) => Math.hypot(pixel.x - x, pixel.y - y) < 7)
          .map(({ colour }) => colour);
        expect.soft(colours.filter(isPinkOrViolet).length, `${name} over the ${over}`).toBeGreaterThan(5);
      }
    }
  });
}
