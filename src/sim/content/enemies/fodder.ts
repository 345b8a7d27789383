/** Each stage's own small fry. They come in numbers, and each flies in a way that no other does. */
import {
  behaviour,
  clamp,
  condition,
  cos,
  DOWN,
  degreesPerSecond,
  enemy,
  flyAlong,
  flyTo,
  guns,
  inReach,
  moves,
  on,
  perTick,
  px,
  pxPerSecond,
  radians,
  seconds,
  sin,
  ticks,
  turnTowards,
  UP,
  WIDTH,
  when,
} from "../../ai/index.ts";

const pullUp = behaviour({
  name: "pullUp",
  about: "Turns towards the middle of the screen and on round, until it is climbing.",
  parameters: {
    speed: pxPerSecond(60, "Speed"),
    turnRate: degreesPerSecond(110, "How fast it turns"),
  },
  enter: (self) => ({ course: self.heading, left: Math.PI }),
  update(self, _world, { speed, turnRate }, memory) {
    const turn = radians(perTick(turnRate));
    memory.left -= turn;
    memory.course =
      memory.left > Math.PI / 2
        ? memory.course - self.route.side * turn
        : turnTowards(memory.course, UP, turn);
    flyAlong(self, memory.course, speed);
  },
});

export const gull = enemy({
  // Translators: A plane, named after the bird.
  name: "gull",
  thinks: "An unarmed floatplane. It dives for a look at you, then wheels and climbs away.",
  beat: "It is slowest in the turn. Meet it there.",
  role: "fodder",
  hp: [2, 4],
  size: [20, 14],
  points: 60,
  mind: {
    states: {
      dive: {
        does: [moves.pattern({ speed: [80, 115] })],
        exits: [on(when.after({ seconds: [2.6, 2.1] }), "wheel")],
      },
      wheel: { does: [pullUp({ speed: [50, 70] })] },
    },
  },
});

const corkscrew = behaviour({
  name: "corkscrew",
  about: "Flies circles round the course that an earlier move has set.",
  parameters: {
    coil: px(22, "The radius of the circles", { max: 60 }),
    spin: degreesPerSecond(200, "How fast it goes round"),
  },
  update(self, _world, { coil, spin }) {
    const turn = radians(perTick(spin));
    self.vx += self.route.side * coil * turn * cos(turn * self.stateAge);
    self.vy += coil * turn * sin(turn * self.stateAge);
  },
});

export const gyro = enemy({
  // Translators: A gyrocopter.
  name: "gyro",
  thinks: "Corkscrews down like a dust devil, and takes the odd shot.",
  beat: "Aim at the middle of the coil, and let it fly into your fire.",
  role: "fodder",
  hp: [4, 7],
  size: [16, 16],
  points: 70,
  mind: {
    habits: [
      guns.single({ meanDelay: [10, 4], deviation: 1.5, bulletSpeed: [65, 130], accuracy: [0.4, 0.8] }),
    ],
    states: { fly: { does: [moves.pattern({ speed: [48, 70] }), corkscrew()] } },
  },
});

const streets = behaviour({
  name: "streets",
  about: "Flies a block down, then a block across, as a car would. A flagged one turns the player's way.",
  chases: true,
  parameters: {
    speed: pxPerSecond(80, "Speed"),
    block: px(50, "The length of a block", { min: 20, max: 120 }),
  },
  enter: ({ x }) => ({ flown: 0, across: x < 0 ? 1 : x > WIDTH ? -1 : 0 }),
  update(self, { player }, { speed, block }, memory) {
    memory.flown += perTick(speed);
    if (memory.flown >= block) {
      const towards = self.flagged ? player.x : WIDTH / 2;
      // Once it is near the player's height it only goes down, so it never rams from the side.
      const turns = memory.across === 0 && self.y < player.y - block;
      memory.across = turns ? (towards > self.x ? 1 : -1) : 0;
      memory.flown = 0;
    }
    flyAlong(self, DOWN - (memory.across * Math.PI) / 2, speed);
  },
});

export const firefly = enemy({
  // Translators: A plane, named after the insect.
  name: "firefly",
  thinks: "Turns at right angles, a block at a time. The red ones turn your way.",
  beat: "A whole string turns at the same corner. Wait under it.",
  role: "fodder",
  hp: [6, 11],
  size: [16, 16],
  points: 70,
  mind: {
    habits: [
      guns.single({ meanDelay: [10, 4.5], deviation: 1.5, bulletSpeed: [70, 135], accuracy: [0.4, 0.8] }),
    ],
    states: { fly: { does: [streets({ speed: [70, 105] })] } },
  },
});

const hover = behaviour({
  name: "hover",
  about: "Hangs on the wind over its lane, bobbing.",
  parameters: {
    speed: pxPerSecond(130, "Top speed"),
    depth: px(110, "How far down the screen it hangs", { min: 30, max: 200 }),
  },
  update(self, _world, { speed, depth }) {
    const { x, y, rank } = self.route;
    // Its formation keeps its shape: a plane that started further back hangs higher.
    flyTo(self, inReach(x, depth + y / 2 + 5 * sin(self.age / 14 + rank)), speed);
    self.heading = DOWN;
  },
});

const takesTurn = condition({
  name: "takesTurn",
  about: "Those before it in its formation have had their turns.",
  parameters: {
    first: seconds(1.5, "When the first goes"),
    gap: seconds(0.3, "The time between one and the next"),
  },
  update: (self, _world, { first, gap }) => self.stateAge >= ticks(first + gap * self.route.rank),
});

export const skua = enemy({
  // Translators: A plane, named after the diving seabird.
  name: "skua",
  thinks: "A row hangs on the wind, firing. One after another they cry (!) and stoop at you.",
  beat: "Each stoops at where you were. Keep sliding along the row.",
  role: "fodder",
  hp: [10, 17],
  size: [20, 16],
  points: 80,
  mind: {
    states: {
      hang: {
        does: [
          hover(),
          guns.single({ meanDelay: [7, 4], deviation: 1.5, bulletSpeed: [65, 125], accuracy: [0.4, 0.8] }),
        ],
        exits: [on(takesTurn({ first: [2.6, 1.8], gap: [0.5, 0.3] }), "cry")],
      },
      cry: {
        tell: "alert",
        does: [moves.facePlayer()],
        exits: [on(when.after({ seconds: [0.7, 0.5] }), "stoop")],
      },
      stoop: { does: [moves.coast({ speed: [95, 165] })] },
    },
  },
});

const wheel = behaviour({
  name: "wheel",
  about: "Takes a seat on a wheel that turns over its lane. A column fills the wheel.",
  parameters: {
    speed: pxPerSecond(170, "Top speed"),
    rim: px(34, "The wheel's radius", { min: 10, max: 100 }),
    spin: degreesPerSecond(130, "How fast the wheel turns"),
    depth: px(110, "How far down the screen its hub is", { min: 50, max: 220 }),
  },
  update(self, _world, { speed, rim, spin, depth }) {
    const { x, side } = self.route;
    const angle = radians(perTick(spin)) * self.stateAge;
    const hub = clamp(x, rim + 12, WIDTH - rim - 12);
    flyTo(self, { x: hub - side * rim * sin(angle), y: depth - rim * cos(angle) }, speed);
  },
});

export const shard = enemy({
  // Translators: A plane, named after a splinter of ice or glass.
  name: "shard",
  thinks: "They join into a spinning wheel, firing, then fly off it like sparks.",
  beat: "Hold your fire on the rim, and the wheel feeds itself to you.",
  role: "fodder",
  hp: [12, 20],
  size: [16, 16],
  points: 90,
  mind: {
    states: {
      wheel: {
        does: [
          wheel(),
          guns.single({ meanDelay: [8, 3], deviation: 1, bulletSpeed: [75, 145], accuracy: [0.4, 0.8] }),
        ],
        exits: [on(takesTurn({ first: 4.2, gap: 0.1 }), "spark")],
      },
      spark: { does: [moves.coast({ speed: [85, 130] })] },
    },
  },
});
