/** The jet lines up on the player and dives down that lane. Its wake spreads to both sides as a cone. */
import {
  attack,
  behaviour,
  flyTo,
  moves,
  on,
  type Pattern,
  patterns,
  px,
  pxPerSecond,
  showTell,
  when,
} from "../../../ai/index.ts";
import { barrage, deflectionShot } from "../barrage.ts";
import { byPair } from "../by-part.ts";
import { engine } from "../parts.ts";

const { accelerate, fan, pattern, repeat, set, stack, wait } = patterns;

/** How far down the screen it lines up, and how far it dives, in px. */
const PERCH = 88;
const PULL_OUT = 270;

const lineUp = behaviour({
  name: "lineUp",
  about: "Holds still with its sights straight down the screen.",
  update(self, world) {
    self.target = { x: self.x, y: PULL_OUT };
    showTell(self, world, "lock", 0.1);
  },
});

const plunge = behaviour({
  name: "plunge",
  about: "Flies straight up or down the screen to a height.",
  parameters: {
    speed: pxPerSecond(200, "Speed"),
    depth: px(PULL_OUT, "How far down the screen it stops", { min: 30, max: 300 }),
  },
  update(self, _world, { speed, depth }) {
    self.target = { x: self.x, y: depth };
    flyTo(self, self.target, speed);
  },
});

/** Short ripples leave both wing tips all the way down, `lean` degrees from the jet's course. */
const wake = (lean: number): Pattern =>
  pattern([
    repeat(6, [
      ...[-1, 1].map((side) =>
        stack([2, 5], 9, {
          x: side * 22,
          absolute: 180 - side * lean,
          speed: "$bulletSpeed * 0.55",
          look: "dart",
        }),
      ),
      wait([0.17, 0.13]),
    ]),
  ]);

/** Where it pulls out, a bow wave gathers ahead of it and rolls on. */
const boom = pattern([
  set("notes", "1 + 2 * floor(3 + 3 * $rank)"),
  fan("$notes", "200 / $notes", {
    absolute: 180,
    speed: 25,
    y: 12,
    does: [wait(0.5), accelerate("$bulletSpeed", 1.2)],
  }),
  // Its echo follows from further up, at the player.
  wait(0.8),
  fan("$notes", "130 / $notes", { speed: "$bulletSpeed * 0.8", look: "large" }),
]);

export const sonicBoom = attack({
  name: "sonicBoom",
  title: "Sonic Boom",
  minLevel: "hard",
  share: 0.95,
  does: [deflectionShot],
  mind: {
    states: {
      stalk: {
        does: [moves.keepDepth({ depth: PERCH, speed: 150, drift: [90, 130] })],
        exits: [on(when.after({ seconds: [1.6, 0.7] }), "lock")],
      },
      lock: { does: [lineUp()], exits: [on(when.after({ seconds: [1.1, 0.8] }), "dive")] },
      dive: {
        does: [
          plunge({ speed: [170, 230] }),
          // A lost engine makes it yaw, so the cone opens flatter.
          ...byPair(engine, { whole: wake(38), broken: wake(55), bulletSpeed: [90, 140], once: true }),
        ],
        exits: [on(when.arrived(), "climb")],
      },
      climb: {
        does: [plunge({ speed: 150, depth: PERCH }), barrage(boom, { bulletSpeed: [60, 100], once: true })],
        exits: [on(when.arrived(), "stalk")],
      },
    },
  },
});
