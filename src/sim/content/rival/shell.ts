/** The shell that she lobs at her guess. It slows as it comes, and bursts on the mark. */
import { type Behaviour, bearing, distance, guns, patterns, px, radians, ticks } from "../../ai/index.ts";
import { duelNotes } from "./guess.ts";

const { accelerate, fire, pattern, ring, vanish, wait } = patterns;

const WIND_UP = 0.4;
/** In seconds. */
const FLIGHT = 0.9;
/** How far its splinters fly, in px, and how fast, in px a second. */
const BURST = { reach: 42, speed: 46 };

const splinters = ring([4, 11], {
  absolute: 0,
  speed: BURST.speed,
  does: [wait(BURST.reach / BURST.speed), vanish()],
});

// Slowing evenly to a stop, it must start at twice its mean speed.
const lob = pattern([
  fire({
    absolute: "$course",
    speed: `2 * $range / ${FLIGHT}`,
    look: "large",
    does: [accelerate(0, FLIGHT), wait(FLIGHT), splinters, vanish()],
  }),
]);

/** One shell, so many px to the right of the mark's centre. It waits until her guess is due. */
export function shell(aside = 0): Behaviour {
  const aim = { course: px(0, "Set by the guess"), range: px(0, "Set by the guess") };
  const gun = guns.pattern(lob, { name: "shell", windUp: WIND_UP, once: true, parameters: aim });
  const { course: _course, range: _range, ...parameters } = gun.parameters;
  return {
    ...gun,
    about: "Lobs a shell that bursts where it has guessed that the player will be.",
    parameters,
    update(self, world, params, memory) {
      const { guess } = duelNotes.get(self);
      if (!guess || world.tick <= guess.firesAt - ticks(params.windUp ?? WIND_UP)) return;
      const spot = { x: guess.x + aside, y: guess.y };
      const course = 90 + bearing(self, spot) / radians(1);
      gun.update(self, world, { ...params, course, range: distance(self, spot) }, memory);
    },
  };
}
