/** The moment when a bomb goes off. What lasts of one is drawn in craft/abilities.ts. */
import { BLAST_TICKS, HEIGHT, planeOf, WIDTH, type World } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { leaning } from "../frames.ts";
import { CYAN, GREEN, ORANGE, WHITE } from "../gl/paint.ts";
import { type Effects, justNow, scatter } from "./effects.ts";
import { fireball, near, puff } from "./explosions.ts";

/** Each plane's place in the V, in ranks from the middle. */
const FLIGHT = [-2, -1, 0, 1, 2];
const RANK = { acrossPx: WIDTH / FLIGHT.length, behindPx: 26 };
const SPEED = (HEIGHT + 140) / (BLAST_TICKS * 0.9);
/** A bomb bursts this many ticks after the plane that dropped it has passed, and one falls every `BOMB_SPACING_PX`. */
const FUSE_TICKS = 3;
const BOMB_SPACING_PX = 34;

const RING_COLOURS: Record<string, [outer: number, inner: number]> = {
  lance: [CYAN, WHITE],
  stampede: [ORANGE, WHITE],
  swarm: [CYAN, WHITE],
  payback: [WHITE, ORANGE],
  dome: [CYAN, GREEN],
};

export function dropBomb(effects: Effects, world: World): void {
  const { player, shots } = world;
  const born = justNow(effects);
  const { x, y } = player;
  const { name } = planeOf(world).bomb;
  const [outer, inner] = RING_COLOURS[name] ?? [CYAN, WHITE];
  if (name === "carpet") layCarpet(effects, born);
  if (name === "payback") {
    for (const shot of shots) if (shot.style === "rocket") fireball(effects, shot, "small", born);
  }
  effects.rings.add({ born, life: 44, x, y, radius: 340, colour: outer });
  effects.rings.add({ born: born + 5, life: 40, x, y, radius: 220, colour: inner });
  effects.screen.flash(0.7);
  effects.screen.shockWave(player);
}

/** The squadron sweeps up the screen with a carpet of fire behind it. */
function layCarpet(effects: Effects, born: number): void {
  const frames = [leaning(spriteOf("bison"), 0)];
  for (const rank of FLIGHT) {
    const start = { x: WIDTH / 2 + rank * RANK.acrossPx, y: HEIGHT + 20 + Math.abs(rank) * RANK.behindPx };
    for (
      let height = HEIGHT - 20 - Math.abs(rank % 2) * (BOMB_SPACING_PX / 2);
      height > 0;
      height -= BOMB_SPACING_PX
    ) {
      const spot = near({ x: start.x, y: height }, 9);
      const due = born + (start.y - height) / SPEED + FUSE_TICKS + scatter(1.5);
      fireball(effects, spot, Math.random() < 0.8 ? "large" : "medium", due);
      puff(effects, spot, due + 18);
    }
    effects.blasts.add({ born, life: BLAST_TICKS + FUSE_TICKS, ...start, frames, vy: -SPEED });
  }
}
