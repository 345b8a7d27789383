/** One canvas and its GL context, shared by the terrain and the batch. */
import { spriteOf } from "./atlas.ts";
import type { Jolt } from "./effects/jolts.ts";
import { still } from "./frames.ts";
import { Batch } from "./gl/batch.ts";
import { startEngine } from "./gl/engine.ts";
import { createQuadRenderer } from "./gl/quads.ts";
import { createScreen } from "./gl/screen.ts";
import { drawSky, drawSurface } from "./layers.ts";
import type { Picture } from "./picture.ts";
import { createTerrain } from "./terrain/index.ts";

export interface Renderer {
  draw(scene: Omit<Picture, "batch">, jolt: Jolt): void;
  /** False while the picture would still change with the world held still. */
  isSettled(): boolean;
  isLost(): boolean;
}

export function createRenderer(canvas: HTMLCanvasElement, atlas: HTMLImageElement): Renderer {
  const engine = startEngine(canvas);
  const batch = new Batch(still(spriteOf("pixel")), createQuadRenderer(engine.gl, atlas));
  const terrain = createTerrain(engine);
  const setScreen = createScreen(engine.k);

  function drawFrame(picture: Picture): void {
    const { world, scroll } = picture;
    terrain.drawGround(world, scroll);
    // The bank of cloud that hides unpainted ground must not hide the enemies that stand there.
    const clear = terrain.isSettled();
    if (clear) drawSurface(picture);
    batch.flush();
    terrain.drawClouds(world);
    if (!clear) drawSurface(picture);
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
