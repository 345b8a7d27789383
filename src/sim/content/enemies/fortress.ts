/** The machinery of the flying fortress. */
import {
  behaviour,
  clamp,
  condition,
  enemy,
  guns,
  HEIGHT,
  mayFire,
  minds,
  moves,
  on,
  perTick,
  px,
  pxPerSecond,
  seconds,
  spawn,
  ticks,
  when,
} from "../../ai/index.ts";
import { armour, carriedTo, standsNear } from "./triggers.ts";

export const jet = enemy({
  name: "jet",
  thinks: "Climbs off the deck, picks you out (!), and comes at you firing.",
  beat: "Better to catch it on the deck.",
  role: "fodder",
  hp: [16, 26],
  size: [20, 20],
  points: 120,
  mind: {
    states: {
      climb: {
        does: [moves.sway({ depth: 60, swing: 30, speed: 90 })],
        exits: [on(when.after({ seconds: 2 }), "aim")],
      },
      aim: { tell: "alert", does: [moves.facePlayer()], exits: [on(when.after({ seconds: 0.6 }), "attack")] },
      attack: {
        does: [
          moves.coast({ speed: [85, 140] }),
          guns.single({ bullet: "dart", meanDelay: [2.6, 1.2], bulletSpeed: [120, 190] }),
        ],
      },
    },
  },
});

const takeOff = behaviour({
  name: "takeOff",
  about: "Rolls down the deck, faster and faster, and is then an aircraft.",
  brings: jet.name,
  parameters: {
    roll: seconds(1, "How long it rolls", { min: 0.1 }),
    speed: pxPerSecond(40, "Its speed at lift-off"),
  },
  update(self, world, { roll, speed }) {
    const share = self.stateAge / ticks(roll);
    self.vy = perTick(speed) * Math.min(1, share);
    // It waits for the player to pass, as it would otherwise turn solid right under the plane.
    if (share < 1 || !mayFire(self, world)) return;
    spawn(world, jet.name, self);
    self.hp = 0;
  },
});

export const standby = enemy({
  name: "standby",
  title: "Jet on standby",
  thinks: "Fuelled, armed and about to take off.",
  beat: "One that burns sets off the next in its row.",
  role: "scenery",
  layer: "land",
  hp: 12,
  size: [20, 20],
  points: 150,
  blast: 28,
  mind: {
    states: {
      wait: { exits: [on(carriedTo({ depth: 90 }), "roll")] },
      roll: { tell: "summon", does: [takeOff()] },
    },
  },
});

export const winch = enemy({
  name: "winch",
  thinks: "Hauls a gate shut.",
  beat: "Break it, and the gate springs open.",
  role: "scenery",
  layer: "land",
  hp: 14,
  size: [20, 18],
  points: 200,
  mind: { states: { stand: {} } },
});

/** A gate's winch is no further from it than this, in px. */
const CABLE = 80;

const shut = behaviour({
  name: "shut",
  about: "Starts open. Slides to where its wave put it while its winch stands, and back once that is broken.",
  parameters: {
    travel: px(30, "How far to the right it slides", { min: -60, max: 60 }),
    speed: pxPerSecond(16, "Speed"),
  },
  enter(self, _world, { travel }) {
    self.x -= travel;
    return {};
  },
  update(self, world, { travel, speed }) {
    const openness = standsNear(self, world, winch.name, CABLE) ? self.mercy : 1;
    const goal = self.route.x - openness * travel;
    self.vx = clamp(goal - self.x, -perTick(speed), perTick(speed));
  },
});

export const gate = enemy({
  name: "gate",
  title: "Blast gate",
  thinks: "Closes across the trench, though never all the way.",
  beat: "Take the gap, or break the winch to widen it.",
  role: "obstacle",
  layer: "land",
  armoured: true,
  hp: 1,
  size: [40, 18],
  mind: { states: { close: { does: [shut()] } } },
});

export const pump = enemy({
  name: "pump",
  title: "Coolant pump",
  thinks: "Keeps the reactor's shutters closed, and defends itself.",
  beat: "Break all four.",
  layer: "land",
  hp: [36, 60],
  size: [22, 22],
  points: 350,
  stay: 40,
  mind: minds.turret(
    guns.fan({ bullets: [1, 3], spacing: 16, meanDelay: [3.4, 1.9], bulletSpeed: [70, 130] }),
  ),
});

const uncooled = condition({
  name: "uncooled",
  about: "It is in view, and no pump is left.",
  update: (self, world) => self.y > 60 && !standsNear(self, world, pump.name, HEIGHT),
});

export const reactor = enemy({
  name: "reactor",
  thinks: "Shuttered while a pump runs. Laid open, it spins out fire.",
  beat: "Pumps first, then pour everything into the core.",
  layer: "land",
  hp: [170, 220],
  size: [44, 44],
  points: 2000,
  blast: 140,
  stay: 40,
  mind: {
    states: {
      cooled: {
        does: [
          armour(),
          guns.ring({ bullets: [8, 18], windUp: 0.6, meanDelay: [4, 2.4], bulletSpeed: [50, 90] }),
        ],
        exits: [on(uncooled(), "open")],
      },
      open: {
        tell: "alert",
        does: [guns.spiral({ arms: [2, 4], windUp: 0.5, meanDelay: [1.2, 0.6], bulletSpeed: [55, 100] })],
      },
    },
  },
});
