/** The player's shots and the enemies' bullets. There are too many to be game objects, so they go on the batch. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import {
  type Bullet,
  clamp,
  isGunfire,
  lerp,
  radians,
  SHOT_STYLES,
  type Shot,
  type ShotStyle,
} from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { facing, looping, numbered, still } from "../frames.ts";
import { whole } from "../gl/batch.ts";
import { recolour, tint, WHITE } from "../gl/paint.ts";
import { firePaint } from "./over-hud.ts";

export const SHOTS = spritesOf("shot", SHOT_STYLES);
const DRILL = still(spriteOf("upgrade-drill"));
const FINS = still(spriteOf("upgrade-fins"));
/** Not quite solid, so that enemy bullets are the boldest things on screen. */
const SHOT_OPACITY = 0.73;
/** Beyond `from` shots they all fade, down to `opacity` at `to`, so that a late build hides nothing. */
const CROWD = { from: 60, to: 160, opacity: 0.45 };
/** Each size is fainter by this share, so that full power is not a wall of light. */
const FADE_A_SIZE = 0.08;
/** A bluer green than loot's. */
const ACID = 0x2cd890;
const SOLID = new Set<ShotStyle>(["rocket", "wave", "mine", "shell"]);
/** In radians a tick. The rest point the way they fly. */
const SPINS: Partial<Record<ShotStyle, number>> = { boomerang: 0.3, disc: 0.3, shard: 0.4, mine: 0.04 };
/** A sprite with one frame is drawn this much larger for each size. */
const SCALE_A_SIZE = 0.4;
/** Spray swells to twice its size over the last so many ticks of its flight. */
const SWELL_TICKS = 50;
/** A guided shot's fins grow with how far it turns in a tick. */
const FINS_SCALE = { least: 0.6, aRadian: 60, most: 1.6 };
/** How far ahead of a shot's centre its first drill tip is, and each one behind the last, in px. */
const TIP = { ahead: 9, apart: 4 };
const PULSE_TICKS = 5;
/** Slower than this, in px a tick, a velocity is only rounding error. */
const STANDSTILL = 1e-6;

function scaleOf({ style, size, left }: Shot): number {
  if (style === "spray") return 2 - (left ?? 0) / SWELL_TICKS;
  return SHOTS[style].frames.length > 1 ? 1 : 1 + SCALE_A_SIZE * size;
}

export function drawShots({ batch, world: { shots }, lag, time, display }: DrawContext): void {
  const { shotBrightness } = display;
  const crowding = clamp((shots.length - CROWD.from) / (CROWD.to - CROWD.from), 0, 1);
  const opacity = lerp(SHOT_OPACITY, CROWD.opacity, crowding) * shotBrightness;
  const faint = tint(WHITE, opacity);
  for (const shot of shots) {
    const { style, size, vx, vy, pierces = 0 } = shot;
    const x = Math.round(shot.x - vx * lag);
    const y = Math.round(shot.y - vy * lag);
    const angle = Math.atan2(vx, -vy) + (SPINS[style] ?? 0) * time;
    const own = SOLID.has(style) ? shotBrightness : opacity * (1 - FADE_A_SIZE * size);
    const paint = shot.corrodes ? recolour(ACID, own) : tint(WHITE, own);
    batch.turned(numbered(SHOTS[style], size), x, y, angle, scaleOf(shot), paint);
    if (!isGunfire(shot)) continue;
    if (shot.turn)
      batch.turned(
        FINS,
        x,
        y,
        angle,
        Math.min(FINS_SCALE.most, FINS_SCALE.least + FINS_SCALE.aRadian * shot.turn),
        faint,
      );
    for (let tip = 0; tip < pierces; tip++) {
      const ahead = TIP.ahead - TIP.apart * tip;
      batch.turned(DRILL, x + ahead * Math.sin(angle), y - ahead * Math.cos(angle), angle, 1, faint);
    }
  }
}

/** How to draw one shape in this frame. A sprite with headings has no `frame`: it points the way its bullet flies. */
interface BulletArt {
  sprite: Sprite;
  frame: Frame | undefined;
}

/** A shape needs no code here, only the sprites `bullet-SHAPE` and `bullet-SHAPE-contrast`. */
function bulletArt({ time, display }: DrawContext, shape: Bullet["shape"]): BulletArt {
  const sprite = spriteOf(`bullet-${shape}${display.highContrast ? "-contrast" : ""}`);
  return { sprite, frame: sprite.pose === "headings" ? undefined : looping(sprite, time, PULSE_TICKS) };
}

/** A bullet that hangs still points along its script's course, which is in degrees from straight up. */
const headingOf = ({ vx, vy, script }: Bullet): number =>
  script && Math.abs(vx) + Math.abs(vy) < STANDSTILL
    ? radians(script.motion.direction - 90)
    : Math.atan2(vy, vx);

export function drawBullets(context: DrawContext): void {
  const { batch, world, lag } = context;
  const { bullets } = world;
  const arts = new Map<Bullet["shape"], BulletArt>();
  let lastShape = "";
  let art!: BulletArt;
  for (let index = 0; index < bullets.length; index++) {
    const bullet = bullets[index] as Bullet;
    const { shape, x, y, vx, vy } = bullet;
    // The bullets of a volley are next to each other, so most need no look-up.
    if (shape !== lastShape) {
      art = arts.get(shape) ?? bulletArt(context, shape);
      arts.set(shape, art);
      lastShape = shape;
    }
    const frame = art.frame ?? facing(art.sprite, headingOf(bullet));
    // Whole numbers pass to a function without being boxed.
    const atX = whole(x - vx * lag);
    const atY = whole(y - vy * lag);
    batch.sprite(frame, atX, atY, firePaint(context, atX, atY));
  }
}
