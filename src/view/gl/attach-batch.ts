import type { KaboomCtx, Texture, Vertex } from "kaboom";
import { spriteOf } from "../atlas.ts";
import { still } from "../frames.ts";
import { Batch } from "./batch.ts";
import { tint } from "./paint.ts";
import { createQuadRenderer } from "./quads.ts";

/** Kaboom lists a quad's vertices clockwise from the bottom left. These are their indices in the batch's order. */
const CORNERS = [1, 2, 0, 3];

/**
 * Makes the batch and has Kaboom draw through it. Kaboom's sprites and text from the atlas join its queue,
 * so they cost no draw call of their own. Kaboom draws anything else itself, in the right order.
 */
export function attachBatch(k: KaboomCtx, gl: WebGLRenderingContext, atlas: Texture): Batch {
  const drawQuads = createQuadRenderer(gl, atlas);
  const batch = new Batch(still(spriteOf("pixel")), (words, camera) => {
    // Whatever Kaboom has queued is older than these quads.
    k.flush();
    drawQuads(words, camera);
  });
  k.useBatch({
    flush: () => batch.flush(),
    take(vertices, texture, transform, camera) {
      if (texture !== atlas) return false;
      batch.useCamera(camera);
      for (const index of CORNERS) {
        const { pos, uv, color, opacity } = vertices[index] as Vertex;
        const { x, y } = transform.multVec2(pos);
        const paint = tint((color.r << 16) | (color.g << 8) | color.b, opacity);
        batch.corner(x, y, uv.x * atlas.width, uv.y * atlas.height, paint);
      }
      return true;
    },
  });
  return batch;
}
