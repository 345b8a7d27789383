/** Who can see whom: enemies' searchlights, the shadows that cover casts in them, and the clouds. */
import {
  type Enemy,
  isInCloud,
  type Point,
  sensesOf,
  shadeRadius,
  TURN,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { CYAN, glow, tint, WHITE } from "../gl/paint.ts";

const CLOUD = still(spriteOf("cover-cloud"));
const BANDS = 5;
/** A light is drawn as this many wedges, each as long as cover lets it be. */
const RAYS = 20;
const LIGHT = { searching: 0xfff0b0, engaged: 0xff7040 };
const RIM_DASHES = 16;

/** A circle that stops light, placed from the lamp. */
type Shade = Point & { radius: number };

const shadesFor = (self: Enemy, world: World): Shade[] =>
  world.enemies
    .filter((other) => other !== self)
    .map((other) => ({ x: other.x - self.x, y: other.y - self.y, radius: shadeRadius(other, world) }))
    .filter(({ radius }) => radius > 0);

/** How far a ray goes before it meets a shade. */
function reachOf(angle: number, sight: number, shades: Shade[]): number {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  let reach = sight;
  for (const { x, y, radius } of shades) {
    const along = x * cos + y * sin;
    if (along > 0 && Math.abs(y * cos - x * sin) < radius) reach = Math.min(reach, along);
  }
  return reach;
}

export function hasSearchlight(enemy: Enemy): boolean {
  const { sight, view } = sensesOf(enemy);
  return sight > 0 && view <= TURN / 8;
}

/** An enemy with a narrow field of view shows it as a searchlight, which turns red once it has found the player. */
export function drawSearchlights({ batch, world, lag }: DrawContext): void {
  for (const enemy of world.enemies) {
    const { aim, engaged, entered } = enemy;
    if (!entered || !hasSearchlight(enemy)) continue;
    const { sight, view } = sensesOf(enemy);
    const colour = engaged ? LIGHT.engaged : LIGHT.searching;
    const x = enemy.x - enemy.vx * lag;
    const y = enemy.y - enemy.vy * lag;
    const width = (2 * view) / RAYS;
    const shades = shadesFor(enemy, world);
    for (let ray = 0; ray < RAYS; ray++) {
      const from = aim - view + ray * width;
      const offCentre = Math.abs(from + width / 2 - aim) / view;
      const reach = reachOf(from + width / 2, sight, shades);
      for (let band = 0; band < BANDS; band++) {
        const share = 1 - band / BANDS;
        if (offCentre > 0.4 + 0.6 * share) break;
        batch.arc(
          x,
          y,
          0,
          Math.min(reach, sight * share),
          glow(colour, band === 0 ? 0.2 : 0.07),
          from,
          from + width,
        );
      }
      if (reach === sight) batch.arc(x, y, sight - 2, sight, glow(colour, 0.4), from, from + width);
    }
  }
}

/** A dashed rim sets a cloud that hides the player apart from the ones that are only scenery. */
export function drawCoverClouds({ batch, world, lag, time }: DrawContext): void {
  for (const { x, y, vx, radius } of world.clouds) {
    const centre = x - vx * lag;
    batch.sprite(CLOUD, centre, y, tint(WHITE, 0.87));
    for (let dash = 0; dash < RIM_DASHES; dash++) {
      const from = (TURN * dash) / RIM_DASHES + time / 200;
      batch.arc(centre, y, radius, radius + 2, tint(CYAN), from, from + TURN / RIM_DASHES / 2);
    }
  }
}

/** A thin veil over a plane that is in a cloud. */
export function drawVeil({ batch, world, lag }: DrawContext): void {
  if (world.player.respawnTicks > 0 || !isInCloud(world)) return;
  for (const { x, y, vx } of world.clouds) batch.sprite(CLOUD, x - vx * lag, y, tint(WHITE, 0.27));
}
