/** One canvas and its GL context, and the order in which a frame is drawn on it. */
import { HEIGHT, WIDTH } from "../sim/field.ts";
import { spriteOf } from "./atlas.ts";
import { drawAircraft, drawShadows, drawSurfaceCraft } from "./craft/enemies.ts";
import { drawHitbox, drawPlayer, drawPlayerShadows } from "./craft/player.ts";
import { drawBullets, drawPickups, drawShots } from "./craft/projectiles.ts";
import { drawHealthBars, drawSearchlights, drawTells } from "./craft/tells.ts";
import type { Jolt } from "./effects/jolts.ts";
import { still } from "./frames.ts";
import { Batch } from "./gl/batch.ts";
import { startEngine } from "./gl/engine.ts";
import { tint } from "./gl/paint.ts";
import { createQuadRenderer } from "./gl/quads.ts";
import { createScreen } from "./gl/screen.ts";
import { drawBossBar } from "./hud/boss-bar.ts";
import { drawCards } from "./hud/cards.ts";
import { drawStatus } from "./hud/status.ts";
import type { Picture } from "./picture.ts";
import { createTerrain } from "./terrain/index.ts";

export interface Renderer {
  draw(scene: Omit<Picture, "batch">, jolt: Jolt): void;
  /** False while the picture would still change with the world held still. */
  isSettled(): boolean;
  isLost(): boolean;
}

/** With no colour to tell them apart, the landscape fades back so that what flies over it stands out. */
const HAZE = tint(0x484848, 0.5);

export function createRenderer(canvas: HTMLCanvasElement, atlas: HTMLImageElement): Renderer {
  const engine = startEngine(canvas);
  const batch = new Batch(still(spriteOf("pixel")), createQuadRenderer(engine.gl, atlas));
  const terrain = createTerrain(engine.k);
  const setScreen = createScreen(engine.k);

  function drawFrame(picture: Picture): void {
    const { world, scroll, look } = picture;
    terrain.drawGround(world, scroll);
    engine.flush();
    if (look.filter === "green" || look.highContrast) batch.box(0, 0, WIDTH, HEIGHT, HAZE);
    drawSurface(picture);
    batch.flush();
    terrain.drawClouds(world, scroll);
    engine.flush();
    drawSky(picture);
    batch.flush();
  }

  return {
    draw(scene, jolt) {
      setScreen(scene.look.filter, jolt);
      engine.frame(() => drawFrame({ ...scene, batch }));
    },
    isSettled: terrain.isSettled,
    isLost: () => engine.gl.isContextLost(),
  };
}

function drawSurface(picture: Picture): void {
  picture.effects.ground.draw(picture);
  drawSurfaceCraft(picture);
  drawShadows(picture);
  drawPlayerShadows(picture);
}

function drawSky(picture: Picture): void {
  const { effects, hud } = picture;
  drawSearchlights(picture);
  effects.trails.draw(picture);
  effects.hulks.draw(picture);
  drawAircraft(picture);
  drawShots(picture);
  effects.blasts.draw(picture);
  effects.rings.draw(picture);
  drawPickups(picture);
  drawPlayer(picture);
  drawHealthBars(picture);
  drawTells(picture);
  if (hud) {
    effects.labels.draw(picture);
    drawCards(picture);
    drawStatus(picture);
    drawBossBar(picture);
  }
  drawHitbox(picture);
  drawBullets(picture);
}
