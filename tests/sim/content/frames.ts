/** Flies a plane that cannot be hit, and keeps a picture of every tick. */
import { fly } from "softkey-squadron/testing";

/** `player` is a point or a script. `without` is a kind of part that is lost before it can act. */
export function framesOf(subject, { player = { x: 120, y: 320 }, without, ...options } = {}) {
  const ids = new Map();
  const idOf = (bullet) => ids.get(bullet) ?? ids.set(bullet, ids.size + 1).size;
  const frames = [];
  const record = (seconds, world) => {
    world.enemies = world.enemies.filter(({ kind }) => kind !== without);
    const [first] = world.enemies;
    if (first) {
      frames.push({
        player: { x: world.player.x, y: world.player.y },
        enemy: { x: first.x, y: first.y, form: first.form, state: first.state },
        beams: world.beams.map((beam) => ({ ...beam })),
        bullets: world.bullets.map((bullet) => ({ id: idOf(bullet), ...bullet })),
      });
    }
    return typeof player === "function" ? player(seconds) : player;
  };
  fly(subject, { seconds: 16, threat: 0.45, adaptive: false, ghost: true, player: record, ...options });
  return frames;
}

export const shaped = ({ bullets }, shape) => bullets.filter((bullet) => bullet.shape === shape);

/** The first frame that has a bullet of a shape. */
export const firstWith = (frames, shape) => frames.find((frame) => shaped(frame, shape).length > 0);

/** One bullet, on each tick of its life. */
export const lifeOf = (frames, { id }) =>
  frames.flatMap(({ bullets }) => bullets.filter((each) => each.id === id));

/** How many degrees clockwise from straight down a vector points. */
export const leanOf = (x, y) => (Math.atan2(-x, y) * 180) / Math.PI;

export const beamLean = ({ x, y, toX, toY }) => leanOf(toX - x, toY - y);

export const speedOf = ({ vx, vy }) => 60 * Math.hypot(vx, vy);
