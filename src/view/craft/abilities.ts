/** What the player's bomb, trick and modules show on the field. All of it lies under the plane and the enemies' bullets. */
import { livery } from "../../../sprites/livery.ts";
import { type PlaneMark, type Point, planeOf, TURN } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { interpolated } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { looping, still } from "../frames.ts";
import { CYAN, GREEN, glow, ORANGE, type Paint, tint, WHITE } from "../gl/paint.ts";
import { type MarkPainters, paintMarks } from "../marks.ts";
import { isFlying } from "./player.ts";
import { drawUpgrades } from "./upgrades.ts";

const UP = -TURN / 4;
const ROCKET = still(spriteOf("shot-rocket"));
const ROPE_KNOTS = 6;

export function drawAbilities(context: DrawContext): void {
  if (!isFlying(context)) return;
  const { player } = context.world;
  const { bomb, trick } = planeOf(context.world);
  if (player.bomb.left > 0) {
    BOMBS[bomb.name]?.(context, {
      ticks: bomb.ticks,
      reach: bomb.reach ?? 0,
      left: player.bomb.left + context.lag,
    });
  }
  (TRICKS[trick.name] ?? drawCharge)(context, player.charge);
  paintMarks(context, MARKS);
  drawUpgrades(context);
}

/** A bomb at work: how long it lasts, how far it reaches, and the ticks that it has left. */
interface Burning {
  ticks: number;
  reach: number;
  left: number;
}

/** Its reach as it is drawn, which grows as it starts and shrinks again as it runs out. */
const swollen = ({ ticks, reach, left }: Burning, fadeTicks: number): number =>
  reach * Math.max(0, Math.min(1, (ticks - left) / 6, left / fadeTicks));

/** The bombs that last. The rest are only particles and shots. */
const BOMBS: Record<string, (context: DrawContext, bomb: Burning) => void> = {
  lance({ batch, plane: { x, y }, time }, bomb) {
    const reach = swollen(bomb, 14);
    const nose = y - 16 - reach;
    const layer = (share: number, paint: Paint): void => {
      const half = Math.round(reach * share);
      batch.box(x - half, -8, 2 * half, Math.round(nose) + 8, paint);
      batch.arc(x, nose, 0, half, paint, 0, TURN / 2);
    };
    layer(1.2, glow(CYAN, 0.2));
    layer(1, tint(0x2890e0, 0.6));
    layer(0.65, tint(CYAN, 0.7));
    layer(0.3, tint(WHITE, 0.9));
    for (let ring = nose - ((time * 7) % 56); ring > 0; ring -= 56) {
      batch.arc(x, ring + reach, reach * 1.5, reach * 1.5 + 2, glow(WHITE, 0.6), UP - 1, UP + 1);
    }
  },

  stampede({ batch, plane: { x, y }, time }, bomb) {
    const reach = swollen(bomb, 30);
    batch.arc(x, y, 0, reach, glow(ORANGE, 0.35));
    batch.arc(x, y, reach * 0.8, reach, tint(ORANGE, 0.7), UP - 1.9, UP + 1.9);
    batch.arc(x, y, reach * 0.9, reach + 2, tint(CYAN), UP - 1.3, UP + 1.3);
    batch.arc(x, y, reach, reach + 3, tint(WHITE), UP - 0.6, UP + 0.6);
    for (const across of [-1, -0.7, 0.7, 1]) {
      batch.box(
        x + across * reach - 1,
        y + ((time * 3 + across * 40 + 40) % 30),
        2,
        reach * 0.6,
        glow(CYAN, 0.6),
      );
    }
  },

  dome({ batch, world: { player }, time }, bomb) {
    const { x, y } = player.bomb;
    const reach = swollen(bomb, 8);
    batch.arc(x, y, 0, reach, glow(CYAN, 0.13));
    batch.arc(x, y, reach * 0.85, reach, glow(CYAN, 0.2));
    for (let rib = 0; rib < 6; rib++) {
      const from = time / 40 + (rib * TURN) / 6;
      batch.arc(x, y, reach * 0.85, reach * 0.85 + 1, glow(WHITE, 0.5), from, from + 0.6);
    }
    batch.arc(x, y, reach, reach + 1, tint(CYAN));
    // The bright rim runs out with the dome's time.
    batch.arc(x, y, reach, reach + 3, tint(WHITE, 0.9), UP, UP + (TURN * bomb.left) / bomb.ticks);
  },
};

/** A ring round the plane that closes from the tail as something fills. */
function drawProgress(
  { batch, plane: { x, y } }: DrawContext,
  share: number,
  radius: number,
  colour: number,
): void {
  const half = (share * TURN) / 2;
  if (share > 0) batch.arc(x, y, radius, radius + 1.5, tint(colour, 0.6), -UP - half, -UP + half);
}

const drawCharge = (context: DrawContext, charge: number): void => drawProgress(context, charge, 20, CYAN);

/** The tricks that have a sign of their own to show that they are ready, or how near they are. */
const TRICKS: Record<string, (context: DrawContext, charge: number) => void> = {
  dive({ batch, plane: { x, y } }, charge) {
    if (charge === 1) for (const side of [-1, 1]) batch.turned(ROCKET, x + side * 12, y - 4, 0, 0.8);
  },

  ram({ batch, plane: { x, y } }, charge) {
    if (charge < 1) return;
    batch.arc(x, y, 17, 21, glow(ORANGE, 0.5), UP - 0.9, UP + 0.9);
    batch.arc(x, y, 20, 22, tint(CYAN), UP - 0.6, UP + 0.6);
  },

  roll({ batch, plane: { x, y } }, charge) {
    if (charge < 1) return;
    for (const side of [0, TURN / 2]) batch.arc(x, y + 2, 20, 22, tint(CYAN, 0.8), side - 0.35, side + 0.35);
  },

  wave({ batch, plane: { x, y } }, charge) {
    const ready = charge === 1;
    batch.arc(x, y + 6, 24, ready ? 27 : 26, tint(ready ? WHITE : CYAN, 0.8), UP - charge, UP + charge);
    if (ready) batch.arc(x, y + 6, 21, 30, glow(CYAN, 0.4), UP - 1, UP + 1);
  },
};

const GAUGES = {
  shield: { radius: 18, colour: WHITE },
  repair: { radius: 23, colour: GREEN },
  bomb: { radius: 26, colour: CYAN },
};

const MARKS: MarkPainters<PlaneMark> = {
  gauge: (context, { share, supply }) =>
    drawProgress(context, share, GAUGES[supply].radius, GAUGES[supply].colour),

  reach: ({ batch, plane: { x, y } }, { radius }) => batch.arc(x, y, radius, radius + 1, glow(GREEN, 0.2)),

  range({ batch, plane: { x, y } }, { distance }) {
    for (let dash = -2; dash <= 2; dash++) batch.box(x + dash * 10 - 2, y - distance, 5, 1, tint(WHITE, 0.5));
  },

  drones(context, { drones }) {
    const { batch, time, display } = context;
    const sprite = spriteOf(livery("hydra-drone", display.paint));
    let anchor: Point = context.plane;
    for (const drone of drones) {
      const { x, y } = interpolated(context, drone);
      for (let knot = 1; knot < ROPE_KNOTS; knot++) {
        const share = knot / ROPE_KNOTS;
        batch.box(x + (anchor.x - x) * share - 1, y + (anchor.y - y) * share - 1, 2, 2, tint(CYAN, 0.6));
      }
      batch.sprite(looping(sprite, time), x, y);
      anchor = { x, y };
    }
  },
};
