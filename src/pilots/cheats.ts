/** Pilots that try to get something for nothing. The game must not let them. */
import { best, distance, LEVEL_RULES, MAX_STEP, PLAYER_BOUNDS, type Point } from "../sim/internal.ts";
import { type Pilot, stepTowards } from "./pilot.ts";

export const idle: Pilot = () => ({ dx: 0, dy: 0, fire: true, bomb: false });

const CORNER = { x: PLAYER_BOUNDS.left, y: PLAYER_BOUNDS.bottom };

export const camper =
  (spot: Point = CORNER): Pilot =>
  ({ player }) => {
    const { x, y } = stepTowards(player, spot, MAX_STEP);
    return { dx: x, dy: y, fire: true, bomb: false };
  };

/** How near a bullet must be for the sandbagger to fly into it, in px, and how fast it does, in px a tick. */
const LUNGE = { range: 70, speed: 3 };

/** Plays as `honest` does, but takes every hit that it can afford while the threat is in the band's upper half. */
export const sandbagger =
  (honest: Pilot): Pilot =>
  (world) => {
    const input = honest(world);
    const { player, bullets, threat, level } = world;
    const { low, high } = LEVEL_RULES[level];
    if (threat <= (low + high) / 2 || player.hp === 1 || player.invulnerableTicks > 0) return input;
    const bullet = best(bullets, (each) => -distance(player, each));
    if (!bullet || distance(player, bullet) > LUNGE.range) return input;
    const { x, y } = stepTowards(player, bullet, LUNGE.speed);
    return { dx: x, dy: y, fire: true, bomb: false };
  };
