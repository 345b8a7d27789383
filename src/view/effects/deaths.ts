/** How each kind of craft goes down. */
import { livery } from "../../../sprites/livery.ts";
import { bodyOf, DOWN, type EnemyKind, lerp, type Point, ticks, type World } from "../../sim/internal.ts";
import { BREAK_UP_SECONDS } from "../../timing.ts";
import { spriteOf } from "../atlas.ts";
import { formSpriteName } from "../boss.ts";
import { leaning, posed, through } from "../frames.ts";
import { CYAN, WHITE } from "../gl/paint.ts";
import { appearanceOf } from "../looks.ts";
import { type Effects, justNow, scatter } from "./effects.ts";
import { CHARRED, explode, fireball, near, puff, shatter, spark } from "./explosions.ts";

/** How fast a burning hull sinks down the screen, in px a tick. */
const SINK = 0.2;
const NOSE_DOWN = { heading: DOWN, bank: 0 };

const SPLASH = spriteOf("splash");
const WRECK = spriteOf("wreck");

export function destroyEnemy(effects: Effects, kind: EnemyKind, at: Point): void {
  const born = justNow(effects);
  const span = 2 * Math.max(kind.halfWidth, kind.halfHeight);
  if (kind.layer === "water") {
    for (let index = 0; index < span / 8; index++)
      splash(effects, near(at, 12, kind.halfHeight), born + 8 + index * 6);
  } else if (kind.layer === "air" && kind.role === "regular") {
    shatter(effects, posed(spriteOf(appearanceOf(kind).sprite), NOSE_DOWN, 0), at, 14, born);
  }
  if (span >= 30) {
    effects.screen.shake(2);
    for (const delay of [5, 10, 15])
      fireball(effects, near(at, kind.halfWidth, kind.halfHeight), "medium", born + delay);
  } else if (kind.role === "part") effects.screen.shake(2);
  explode(effects, at, span >= 30 ? "large" : span > 16 ? "medium" : "small", born);
}

function splash(effects: Effects, { x, y }: Point, born: number): void {
  effects.ground.add({ born, life: 30, x, y, frames: SPLASH.frames, drift: effects.scrollStep });
}

/** The hull stays on screen while its mounts explode one by one, and then the hull explodes. */
export function destroyBoss(effects: Effects, kind: EnemyKind, phase: number, at: Point): void {
  const born = justNow(effects);
  const life = ticks(BREAK_UP_SECONDS[kind.role === "boss" ? "boss" : "midboss"]);
  const { mounts, halfWidth, halfHeight } = bodyOf(kind, { phase });
  const hull = through(spriteOf(formSpriteName(kind, kind.attacks[phase - 1]?.form ?? 1)), 1);
  const after = (delay: number, { x, y }: Point = { x: 0, y: 0 }): Point => ({
    x: at.x + x,
    y: at.y + y + SINK * delay,
  });
  effects.wrecks.add({
    born,
    life,
    ...after(0),
    frames: [hull],
    drift: SINK,
    colour: appearanceOf(kind).colour ?? WHITE,
  });
  mounts.forEach((mount, index) => {
    const delay = (life * (index + 0.5)) / (mounts.length + 1);
    effects.wrecks.add({
      born,
      life,
      ...after(0, mount),
      frames: WRECK.frames,
      drift: SINK,
      colour: CHARRED,
    });
    explode(effects, after(delay, mount), "medium", born + delay);
  });
  // The blasts come faster and larger towards the end.
  for (let delay = 0; delay < life; delay += lerp(6, 2, delay / life)) {
    const spot = near(after(delay), halfWidth, halfHeight);
    fireball(effects, spot, Math.random() < 0.2 + delay / life ? "medium" : "small", born + delay);
    spark(effects, spot, born + delay, 4);
    puff(effects, spot, born + delay + 14, effects.blasts);
  }

  const end = after(life);
  shatter(effects, hull, end, 30, born + life);
  for (let index = 0; index < life / 8; index++) {
    const spot = near(end, halfWidth + index, halfHeight + index * 2);
    fireball(effects, spot, "large", born + life + index * 2);
    if (kind.layer === "water") splash(effects, spot, born + life + 30 + index * 5);
  }
  explode(effects, end, "large", born + life);
  effects.rings.add({ born: born + life, life: 40, ...end, radius: life * 2, colour: WHITE });
  effects.bossBlast = { ...end, at: born + life, flash: 0.8 };
  effects.screen.shake(3);
}

/** Shakes the screen gently while a boss burns or transforms, and hard, with a flash, at the end. */
export function followBossBlast(effects: Effects): void {
  const { bossBlast, screen, now } = effects;
  if (!bossBlast) return;
  screen.shake(1);
  if (now < bossBlast.at) return;
  screen.shake(5);
  screen.flash(bossBlast.flash);
  screen.shockWave(bossBlast);
  effects.bossBlast = undefined;
}

export function destroyPlayer(effects: Effects, { player }: World): void {
  const born = justNow(effects);
  const { x, y } = player;
  shatter(effects, leaning(spriteOf(livery(player.plane, effects.paint)), 0), player, 11, born);
  for (const delay of [6, 12, 18, 24])
    fireball(effects, near(player, 20), "medium", born + delay + scatter(2));
  explode(effects, player, "large", born);
  effects.rings.add({ born, life: 36, x, y, radius: 130, colour: CYAN });
  effects.rings.add({ born: born + 8, life: 30, x, y, radius: 80, colour: WHITE });
  effects.screen.shake(5);
  effects.screen.flash(0.5);
}
