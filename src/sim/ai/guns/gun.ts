import { perTick, ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { between, gaussian } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { radians } from "../../math/trig.ts";
import { addBullet, BULLET_RADIUS } from "../../player/bullets.ts";
import { check, oneOf } from "../../validation.ts";
import type { Bullet, Enemy, Point, World } from "../../world.ts";
import { type Behaviour, behaviour, type Values } from "../behaviour.ts";
import { count, degrees, type Parameter, pxPerSecond, seconds, share } from "../parameter.ts";
import { showTell } from "../tell.ts";
import { AIMERS, type Aim, takeAim } from "./aim.ts";
import { mayFire, POINT_BLANK } from "./ceasefire.ts";

const TRIGGER = {
  meanDelay: seconds(2, "The mean delay between volleys", { min: 0.2, max: 10 }),
  deviation: seconds(0.4, "The delay's standard deviation", { max: 3 }),
  minDelay: seconds(0.3, "The shortest delay", { min: 0.1, max: 5 }),
  proximity: share(0, "How much faster it fires with the player near: at 1, three times as often"),
  windUp: seconds(0, "How long a volley is announced", { max: 2 }),
  bulletSpeed: pxPerSecond(100, "The bullets' speed", { min: 40, max: 260 }),
  accuracy: share(1, "From wild at 0 to perfect at 1"),
  beats: count(1, "How many times the shape is fired in one volley", { max: 40 }),
  beatDelay: seconds(0.12, "The time between beats", { min: 0.05, max: 1 }),
  twist: degrees(0, "How far the aim turns with each beat", { min: -45, max: 45 }),
};

type Trigger = Record<keyof typeof TRIGGER, number>;

/** Proximity starts to count at this distance, in px. */
const FAR = 240;

/** The shape of one beat of a volley. */
export interface Volley<Name extends string> {
  name: string;
  about?: string;
  parameters?: Record<Name, Parameter>;
  /** Its own defaults for the trigger's parameters. */
  trigger?: Values<keyof Trigger>;
  /** Each bullet's velocity, as a multiple of the bullet speed. */
  velocities(angle: number, params: Record<Name, number>, self: Enemy, world: World): Point[];
}

export type GunOptions<Name extends string> = Values<Name | keyof Trigger> & {
  aim?: Aim;
  bullet?: Bullet["shape"];
};

/** The bell curve is centred on the mean and only its far tail is cut, so shots do not bunch at the minimum. */
const drawDelay = (world: World, { meanDelay, deviation, minDelay, windUp }: Trigger): number =>
  ticks(Math.max(minDelay, windUp, meanDelay + deviation * gaussian(world)));

/** The first wait is only part of a delay, so that a formation does not open fire as one. */
const firstWait = (world: World, params: Trigger): number =>
  Math.max(ticks(params.windUp), drawDelay(world, params) * between(world, 0.15, 0.7));

function proximityBoost(self: Enemy, { player }: World, proximity: number): number {
  if (proximity === 0) return 1;
  return 1 + 2 * proximity * clamp((FAR - distance(self, player)) / (FAR - POINT_BLANK), 0, 1);
}

/** Makes a gun that fires a shape on Gaussian delays. Its clock stands still during a ceasefire. */
export const gun =
  <Name extends string>(volley: Volley<Name>) =>
  ({ aim = "player", bullet: shape = "small", ...values }: GunOptions<Name> = {}): Behaviour => {
    check(`${volley.name}.aim`, oneOf(Object.keys(AIMERS)), aim);
    check(`${volley.name}.bullet`, oneOf(Object.keys(BULLET_RADIUS)), shape);
    return behaviour({
      name: volley.name,
      about: volley.about,
      parameters: { ...volley.parameters, ...TRIGGER } as Record<Name | keyof Trigger, Parameter>,
      enter: (_self, world, params) => ({
        wait: firstWait(world, params),
        beat: 0,
        angle: 0,
        fired: false,
        lastBeatAt: null as number | null,
      }),
      // A state that ends before its gun has fired keeps the countdown, or a short one would never fire at all.
      resume: (_self, world, params, memory) => ({
        ...memory,
        wait: memory.fired ? firstWait(world, params) : Math.max(ticks(params.windUp), memory.wait),
        beat: 0,
        fired: false,
      }),
      update(self, world, params, memory) {
        if (!mayFire(self, world)) return;
        const resting = memory.beat === 0;
        // Proximity hurries the wait, but never the wind-up.
        const hurried = resting && memory.wait > ticks(params.windUp);
        memory.wait -= hurried ? proximityBoost(self, world, params.proximity) : 1;
        if (resting && memory.wait < ticks(params.windUp) && params.windUp > 0) {
          showTell(self, world, "charge", 0.1);
        }
        if (memory.wait > 0) return;

        memory.angle = resting
          ? takeAim(aim, self, world, params)
          : memory.angle + self.route.side * radians(params.twist);
        const { id, kind, x, y } = self;
        const speed = perTick(params.bulletSpeed);
        const velocities = volley.velocities(memory.angle, params, self, world);
        for (const each of velocities) {
          addBullet(world, { x, y, vx: each.x * speed, vy: each.y * speed, shape, by: kind, grazed: false });
        }
        const { beat } = memory;
        world.events.push({
          type: "volley",
          id,
          kind,
          x,
          y,
          gun: volley.name,
          beat,
          bullets: velocities.length,
          gap: memory.lastBeatAt === null ? null : world.tick - memory.lastBeatAt,
        });
        memory.fired = true;
        memory.lastBeatAt = world.tick;
        memory.beat = (beat + 1) % params.beats;
        memory.wait = memory.beat === 0 ? drawDelay(world, params) : ticks(params.beatDelay);
      },
      inspect: (_self, _params, { wait, beat }) => ({ nextVolley: beat === 0 ? perTick(wait) : 0 }),
    })({ ...volley.trigger, ...values } as Values<Name | keyof Trigger>);
  };
