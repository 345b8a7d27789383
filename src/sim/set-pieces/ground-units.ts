/** Where a wave's ground units stand, and what the landscape must put under them. */
import { behavioursOf } from "../ai/mind.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { perTick, ticks } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { sideOf } from "../math/scalar.ts";
import type { Squadron } from "../waves/wave.ts";
import { type Arrival, SITE_LEAD, type World } from "../world.ts";
import { xOnWay } from "./ride.ts";
import { wayIn } from "./ways.ts";

const SITE_MARGIN = 4;
/** Px from one unit to the next in a file, and between the ends of two cars of a train. */
const SPACING = 30;
const COUPLING = 2;

const siteRadius = ({ halfWidth, halfHeight, mind }: EnemyKind): number =>
  Math.max(halfWidth, halfHeight) +
  SITE_MARGIN +
  Math.max(0, ...behavioursOf(mind).map(({ roams = 0 }) => roams));

/** The `distance` of the nearest ground that is not painted yet, where a place that starts now begins. */
export const nearEnd = ({ scroll }: World): number => Math.ceil(scroll) + SITE_LEAD;

/**
 * Puts one of a squadron on the ground, with any cars that it tows. `shift` is how far its formation has it from
 * the squadron's middle, in px.
 */
export function putOnGround(world: World, squadron: Squadron, arrival: Arrival, shift: number): Arrival[] {
  const { up, on, x, speed = 0, spacing = SPACING, formation, tows = [] } = squadron;
  const kind = kindIn(world, arrival.kind);
  const { rank } = arrival.route;
  const way = on && (on === "crossing" || wayIn(world.landscape, on)) ? on : undefined;
  const end = world.scroll < world.progress.heldUntil ? world.progress.heldUntil : null;
  const onLandmark = up !== undefined && end !== null;
  // It starts far enough up for the landscape to be shaped round it before either is seen.
  if (!way && !onLandmark) arrival.site = siteRadius(kind);
  arrival.y -= arrival.site ? arrival.site + SITE_LEAD : kind.halfHeight + SITE_MARGIN;
  if (x !== undefined && (!on || on === "crossing")) arrival.x = x + shift;

  const inFile = way ? way !== "crossing" : up !== undefined && formation === "column";
  if (way || inFile) arrival.tick = world.tick + ticks(squadron.at);
  if (up !== undefined) {
    const distance = nearEnd(world) + up + (inFile && !way ? rank * spacing : 0);
    arrival.distance = Math.max(distance, world.scroll - arrival.y);
  }
  if (!way) return [arrival];

  const ride = { way, offset: x ?? 0, speed: perTick(speed), end, car: 0 };
  if (way === "crossing") {
    return [{ ...arrival, ride, x: arrival.x - shift - sideOf(speed) * rank * spacing }];
  }
  // A train that drives up the screen shows its last car first.
  const cars = [arrival.kind, ...tows].map((name, car) => ({ name, car }));
  let behind = rank * spacing;
  const train = (speed < 0 ? cars : cars.toReversed()).map(({ name, car }): Arrival => {
    const { halfHeight } = kindIn(world, name);
    const back = behind + halfHeight;
    behind = back + halfHeight + COUPLING;
    return { ...arrival, kind: name, back, ride: { ...ride, car }, cargo: car === 0 ? arrival.cargo : null };
  });
  return speed < 0 ? train : train.toReversed();
}

/** One that stands at a `distance` waits until the ground has brought it to where it would start. */
export const isInReach = ({ scroll }: World, { distance, y }: Arrival): boolean =>
  distance === undefined || scroll - distance >= y;

/** Settles where a ground unit starts as it arrives, and declares its site. */
export function land(world: World, arrival: Arrival): void {
  const { distance, back = 0, ride, site, route } = arrival;
  if (distance !== undefined) arrival.y = world.scroll - distance;
  arrival.y -= back;
  if (ride) arrival.x = xOnWay(world, ride, arrival.y) ?? arrival.x;
  arrival.route = { ...route, x: arrival.x, y: arrival.y };
  if (!site) return;
  const ground = kindIn(world, arrival.kind).layer === "water" ? "water" : "land";
  world.sites.push({ ground, x: arrival.x, distance: world.scroll - arrival.y, radius: site });
}
