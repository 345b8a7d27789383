import { addBullet } from "../../bullets/add.ts";
import { tempoOf } from "../../director/mercy.ts";
import { perTick, ticks } from "../../field.ts";
import { radians } from "../../math/trig.ts";
import { PLAIN_SHAPES, type PlainShape } from "../../patterns/pattern.ts";
import { check, checkFields, oneOf } from "../../validation.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { count, degrees, type Parameter, pxPerSecond, seconds, share } from "../parameter.ts";
import { AIMERS, type Aim, takeAim } from "./aim.ts";
import { mayFire } from "./ceasefire.ts";
import { countDown, DELAY, drawDelay, reportBeat, resumeCountdown, startCountdown } from "./trigger.ts";

const TRIGGER = {
  ...DELAY,
  bulletSpeed: pxPerSecond(100, "The bullets' speed", { min: 40, max: 260 }),
  accuracy: share(1, "From wild at 0 to perfect at 1"),
  beats: count(1, "How many times the shape is fired in one volley", { max: 40 }),
  beatDelay: seconds(0.12, "The time between beats", { min: 0.05, max: 1 }),
  twist: degrees(0, "How far the aim turns with each beat", { min: -45, max: 45 }),
};

type Trigger = Record<keyof typeof TRIGGER, number>;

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
  bullet?: PlainShape;
};

/** Makes a gun that fires a shape on Gaussian delays. Its clock stands still during a ceasefire. */
export function gun<Name extends string>(volley: Volley<Name>): (options?: GunOptions<Name>) => Behaviour {
  checkFields("gun", volley, ["name", "velocities"], ["about", "parameters", "trigger"]);
  return function maker({
    aim = "player",
    bullet: shape = "small",
    ...values
  }: GunOptions<Name> = {}): Behaviour {
    check(`${volley.name}.aim`, oneOf(Object.keys(AIMERS)), aim);
    check(`${volley.name}.bullet`, oneOf(PLAIN_SHAPES), shape);
    const make = behaviour({
      name: volley.name,
      about: volley.about,
      parameters: { ...volley.parameters, ...TRIGGER } as Record<Name | keyof Trigger, Parameter>,
      enter: (_self, world, params) => Object.assign(startCountdown(world, params), { beat: 0, angle: 0 }),
      resume: (_self, world, params, memory) =>
        Object.assign(resumeCountdown(world, params, memory), {
          beat: 0,
          angle: 0,
        }),
      update(self, world, params, memory) {
        if (!mayFire(self, world)) return;
        const { beat } = memory;
        if (beat === 0 ? !countDown(self, world, params, memory) : --memory.wait > 0) return;

        memory.angle =
          beat === 0
            ? takeAim(aim, self, world, params)
            : memory.angle + self.route.side * radians(params.twist);
        const { kind: by, id: owner, x, y, mercy } = self;
        const speed = perTick(params.bulletSpeed);
        const velocities = volley.velocities(memory.angle, params, self, world);
        for (const each of velocities) {
          addBullet(world, {
            x,
            y,
            vx: each.x * speed,
            vy: each.y * speed,
            shape,
            by,
            owner,
            mercy,
            grazed: false,
            script: null,
          });
        }
        reportBeat(self, world, memory, { gun: volley.name, beat, bullets: velocities.length });
        memory.beat = (beat + 1) % params.beats;
        memory.wait = memory.beat === 0 ? drawDelay(world, params) : ticks(params.beatDelay / tempoOf(mercy));
      },
      inspect: (_self, _params, { wait, beat }) => ({ nextVolley: beat === 0 ? perTick(wait) : 0 }),
    });
    const given = { ...volley.trigger, ...values } as Values<Name | keyof Trigger>;
    return madeBy(maker, { ...make(given), choices: { aim, bullet: shape } });
  };
}
