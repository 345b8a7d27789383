/** The explosions in which a boss changes form. It stands still meanwhile. */
import {
  bodyOf,
  type Enemy,
  kindIn,
  plannedBefore,
  TRANSFORM_TICKS,
  TURN,
  type World,
} from "../../sim/internal.ts";
import { CYAN, WHITE } from "../gl/paint.ts";
import { type Effects, justNow } from "./effects.ts";
import { explode, fireball, puff, spark } from "./explosions.ts";

const BLAST_GAP_TICKS = 4;
/** Each blast is this far round from the last, so that they spread evenly: the golden angle. */
const BLAST_TURN = 0.382 * TURN;
/** The last blast has burnt out by the time that the new form shows. */
const QUIET_TICKS = 20;

export function transform(effects: Effects, world: World, boss: Enemy): void {
  const born = justNow(effects);
  const kind = kindIn(world, boss.kind);
  const [before, after] = [bodyOf(kind, plannedBefore(boss.plan, boss.phase) ?? boss), bodyOf(kind, boss)];
  before.mounts.forEach(({ kind: part, x, y }, index) => {
    if (after.mounts[index]?.kind !== part)
      explode(effects, { x: boss.x + x, y: boss.y + y }, "medium", born);
  });
  // The blasts keep to the old outline, so that the change itself can be seen.
  for (let delay = 0, angle = 0; delay < TRANSFORM_TICKS - QUIET_TICKS; delay += BLAST_GAP_TICKS) {
    angle += BLAST_TURN;
    const spot = {
      x: boss.x + Math.cos(angle) * before.halfWidth,
      y: boss.y + Math.sin(angle) * before.halfHeight,
    };
    fireball(effects, spot, Math.random() < 0.4 ? "medium" : "small", born + delay);
    spark(effects, spot, born + delay, 4);
    puff(effects, spot, born + delay + 12);
  }
  const end = born + TRANSFORM_TICKS;
  const { x, y } = boss;
  effects.rings.add({ born: end, life: 36, x, y, radius: 190, colour: WHITE });
  effects.rings.add({ born: end + 6, life: 28, x, y, radius: 110, colour: CYAN });
  effects.bossBlast = { x, y, at: end, flash: 0.4 };
}
