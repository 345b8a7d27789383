/** The enemies' bullets, and what they do to the player. */
import { isBeingJudged, JUDGED_WITHIN, judgeBullet } from "../director/dodging.ts";
import { noteNearMiss } from "../director/evidence.ts";
import { coreOf, isMerciful } from "../director/mercy.ts";
import { spendPointAllowance } from "../enemies/attack.ts";
import { MAX_STEP, onFieldAt, PLAYER_RADIUS } from "../field.ts";
import { sweptDistance } from "../math/geometry.ts";
import { isPlain } from "../patterns/pattern.ts";
import { isExposed, strike } from "../player/health.ts";
import { awardBonus, awardChained, sustainChain } from "../player/score.ts";
import type { Bullet, World } from "../world.ts";
import { scriptRunner } from "./scripted.ts";
import { stressBullet } from "./stress.ts";

export const BULLET_RADIUS = {
  small: 2,
  dart: 2,
  large: 4,
  crescent: 2,
  comet: 2,
  star: 2,
  drop: 2,
  pod: 4,
  orb: 5,
} satisfies Record<Bullet["shape"], number>;

const NEAR_MISS_DISTANCE = 16;
const NEAR_MISS_POINTS = 150;
const CANCEL_POINTS_EACH = 5;
/** A bullet further from the plane than this, besides its own step, can neither have come near in one tick nor be judged. */
const TOO_FAR = Math.max(NEAR_MISS_DISTANCE + MAX_STEP, JUDGED_WITHIN + 1);
/** How far off screen a bullet may go, in px: one that flies straight, and one that may come back. */
const MARGIN = { straight: 8, steered: 40 };

/** Clears the screen of bullets as a reward. */
export function cancelBullets(world: World): void {
  const [first] = world.bullets;
  if (first) awardBonus(world, "cancel", world.bullets.length * CANCEL_POINTS_EACH, first);
  world.bullets.length = 0;
}

const isInPlay = ({ x, y, shape }: Bullet): boolean =>
  onFieldAt(x, y, MARGIN.straight) || (!isPlain(shape) && onFieldAt(x, y, MARGIN.steered));

export function updateBullets(world: World): void {
  const { bullets, player } = world;
  const older = bullets.length;
  let runScript: ((bullet: Bullet) => boolean) | undefined;
  let kept = 0;
  const isJudged = isMerciful(world);
  // What a bullet fires is added to the end of the list, and neither runs nor moves until the next tick.
  for (let index = 0; index < older; index++) {
    const bullet = bullets[index] as Bullet;
    if (bullet.script) {
      runScript ??= scriptRunner(world);
      if (!runScript(bullet)) continue;
    }
    const { vx, vy } = bullet;
    bullet.x += vx;
    bullet.y += vy;
    const across = bullet.x - player.x;
    const along = bullet.y - player.y;
    const reach = TOO_FAR + Math.abs(vx) + Math.abs(vy);
    const mayBeNear = across * across + along * along < reach * reach;
    if (isJudged && isBeingJudged(bullet, mayBeNear)) judgeBullet(world, bullet);
    if ((mayBeNear && meetsPlayer(world, bullet)) || !isInPlay(bullet)) continue;
    if (kept < index) bullets[kept] = bullet;
    kept++;
  }
  const first = bullets[older];
  if (first) world.events.push({ type: "split", x: first.x, y: first.y, bullets: bullets.length - older });
  if (kept < older) bullets.splice(kept, older - kept);
  while (bullets.length < world.debug.bullets) bullets.push(stressBullet(world));
}

function meetsPlayer(world: World, bullet: Bullet): boolean {
  const { player } = world;
  const gap = sweptDistance(bullet, player);
  if (!isExposed(world)) return false;
  if (gap <= (PLAYER_RADIUS + BULLET_RADIUS[bullet.shape]) * coreOf(bullet.mercy)) {
    strike(world, bullet.by, bullet.owner);
    return true;
  }
  const receding =
    (bullet.x - player.x) * (bullet.vx - player.vx) + (bullet.y - player.y) * (bullet.vy - player.vy) > 0;
  if (gap <= NEAR_MISS_DISTANCE && receding && !bullet.grazed) nearMiss(world, bullet);
  return false;
}

function nearMiss(world: World, bullet: Bullet): void {
  const { tally } = world;
  bullet.grazed = true;
  tally.nearMisses++;
  const points = awardChained(world, spendPointAllowance(world, NEAR_MISS_POINTS));
  world.events.push({ type: "nearMiss", points, x: bullet.x, y: bullet.y });
  sustainChain(world);
  noteNearMiss(world);
}
