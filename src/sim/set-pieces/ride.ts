/** Moves the ground units that follow a way. The way steers them, whatever their minds would do. */
import { HEIGHT, perTick } from "../field.ts";
import { approach } from "../math/scalar.ts";
import { atan2 } from "../math/trig.ts";
import type { Enemy, World } from "../world.ts";
import type { Ride } from "./state.ts";
import { wayIn } from "./ways.ts";

/** The ground always gains this much on what drives up the screen, so nothing stays for ever. */
const LEAST_GAIN = perTick(10);
/** The speed that a braking unit, or an uncoupled car, loses in a tick. */
const BRAKING = perTick(perTick(30));

/** How far short of the end of its landmark a unit stops, in px. */
const BUFFER = 110;

/** The x of a ride at a height on the screen. Nothing for a crossing, or a way that this landscape lacks. */
export function xOnWay(world: World, { way, offset }: Ride, y: number): number | undefined {
  const x = wayIn(world.landscape, way)?.(world.scroll - y + HEIGHT);
  return x === undefined ? x : x + offset;
}

/** Sets its velocity over the ground, and turns it along the way. */
export function followWay(self: Enemy, ride: Ride, world: World): void {
  if (ride.car > 0) {
    const ahead = world.enemies.find(
      ({ squad, ride: its }) => squad === self.squad && its?.car === ride.car - 1,
    );
    ride.speed = ahead?.ride?.speed ?? approach(ride.speed, 0, BRAKING);
  }
  if (ride.end !== null && ride.way !== "crossing") {
    // From speed v, braking takes v² ÷ 2b px.
    const room = Math.max(0, ride.end - BUFFER - (world.scroll - self.y));
    ride.speed = Math.min(ride.speed, Math.sqrt(2 * BRAKING * room));
  }
  const forwards = ride.speed < 0 || (ride.speed === 0 && self.heading > 0) ? -1 : 1;
  if (ride.way === "crossing") {
    self.vx = ride.speed;
    self.vy = 0;
    self.heading = atan2(0, ride.speed);
    return;
  }
  self.vy = -Math.min(ride.speed, world.scrollStep - LEAST_GAIN);
  const y = self.y + self.vy + world.scrollStep;
  const x = xOnWay(world, ride, y) ?? self.x;
  self.vx = x - self.x;
  self.heading = atan2(-forwards, (xOnWay(world, ride, y - forwards) ?? x) - x);
}
