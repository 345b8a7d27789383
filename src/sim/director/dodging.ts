/**
 * Tells a player who dodges from one who does not look. Hits alone cannot, since a beginner takes nearly as many.
 * So each bullet that comes near is judged twice: would it hit if the plane held its course, and if the plane stayed put?
 * A blind sweep is hit by the first kind, and a blind shuffle by the second. A player who watches gets out of the way of both.
 * A plane that hops about can escape both by chance, so it also counts against one that it keeps to a fixed lap.
 */
import { perTick, ticks } from "../field.ts";
import { closestApproach, length, sweptDistance } from "../math/geometry.ts";
import { clamp } from "../math/scalar.ts";
import { isExposed } from "../player/health.ts";
import type { Bullet, Forecast, World } from "../world.ts";
import { isInRut, notePosition } from "./rut.ts";

/** A bullet is judged when it first comes this near, and is on target if it passes this near, in px. */
export const JUDGED_WITHIN = 45;
const ON_TARGET = 8;
const HORIZON = ticks(3);

/** What moves the two scores, from 0 to 1. */
const DODGED = 0.06;
const NOT_DODGED = -0.18;
/** Time alone raises them, for a player who dodges so early that nothing is judged. */
const A_SECOND = { inRut: -0.02, otherwise: 0.0025 };
const REVIEW_TICKS = ticks(3);

const FORECASTS: Forecast[] = ["holdsCourse", "staysPut"];

function forecastHits({ player, playStyle }: World, { x, y, vx, vy }: Bullet, forecast: Forecast): boolean {
  const plane = forecast === "holdsCourse" ? playStyle : { vx: 0, vy: 0 };
  const [dx, dy] = [(vx - plane.vx) * HORIZON, (vy - plane.vy) * HORIZON];
  return closestApproach(x - player.x, y - player.y, dx, dy) <= ON_TARGET;
}

function addToScores({ director: { dodging } }: World, forecasts: Forecast[], change: number): void {
  for (const forecast of forecasts) dodging[forecast] = clamp(dodging[forecast] + change, 0, 1);
}

/** False for most bullets, and quick to say so. */
export const isBeingJudged = ({ hitsIf }: Bullet, mayBeNear: boolean): boolean =>
  hitsIf ? hitsIf.length > 0 : mayBeNear;

/** Call it on every tick for each bullet that is being judged, once the bullet has moved. */
export function judgeBullet(world: World, bullet: Bullet): void {
  const { player } = world;
  const isNear = length(player.x - bullet.x, player.y - bullet.y) <= JUDGED_WITHIN;
  if (!bullet.hitsIf) {
    if (isNear) bullet.hitsIf = FORECASTS.filter((forecast) => forecastHits(world, bullet, forecast));
    return;
  }
  const arrived = sweptDistance(bullet, player) <= ON_TARGET;
  const passed = (bullet.x - player.x) * bullet.vx + (bullet.y - player.y) * bullet.vy > 0;
  if (isNear && !arrived && !passed) return;
  if (isExposed(world)) addToScores(world, bullet.hitsIf, arrived ? NOT_DODGED : DODGED);
  bullet.hitsIf = [];
}

/** Call it on every tick. */
export function judgeFlying(world: World): void {
  notePosition(world);
  if (world.tick % REVIEW_TICKS !== 0) return;
  addToScores(
    world,
    FORECASTS,
    (isInRut(world) ? A_SECOND.inRut : A_SECOND.otherwise) * perTick(REVIEW_TICKS),
  );
}
