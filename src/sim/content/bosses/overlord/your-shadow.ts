/** An orb comes down to where the player was, flies the same path, and marks it in stars. Doubling back meets it. */
import {
  attack,
  bearing,
  behaviour,
  cos,
  count,
  distance,
  guns,
  moves,
  type Point,
  patterns,
  px,
  sin,
} from "../../../ai/index.ts";

const { accelerate, fan, fire, pattern, repeat, turn, wait } = patterns;

const SHADOW = "shadow";
/** The path is kept as points this far apart, in px, so that a trembling thumb does not make the orb tremble. */
const STRIDE = 40;

/** Steers the latest orb, whose own script only lays the stars. One that catches up with the player flies straight on. */
const retrace = behaviour({
  name: "retrace",
  about: "Flies its latest orb along the path that the player flew.",
  parameters: {
    strides: count(4, "How far back along the path an orb joins it"),
    commit: px(56, "An orb this near the player turns no more"),
  },
  enter: (_self, { player: { x, y } }) => ({ path: [{ x, y }], ahead: [] as Point[] }),
  update(self, { player, bullets, events }, { strides, commit }, memory) {
    const here = { x: player.x, y: player.y };
    if (distance(memory.path.at(-1) as Point, here) >= STRIDE) {
      memory.path = [...memory.path, here].slice(-strides);
      if (memory.ahead.length > 0) memory.ahead.push(here);
    }
    if (events.some((event) => event.type === "volley" && event.id === self.id && event.gun === SHADOW))
      memory.ahead = [...memory.path, here];

    const orb = bullets.findLast(({ shape, by }) => shape === "orb" && by === self.kind);
    const [next] = memory.ahead;
    if (!orb || !next) return;
    const speed = distance({ x: 0, y: 0 }, { x: orb.vx, y: orb.vy });
    if (distance(orb, player) < commit) memory.ahead = [];
    else if (distance(orb, next) <= speed) memory.ahead.shift();
    else {
      orb.vx = cos(bearing(orb, next)) * speed;
      orb.vy = sin(bearing(orb, next)) * speed;
    }
  },
});

/** A star lingers, then is drawn back up the screen, so the player sees the shape of the path that was flown. */
const star = fire({
  absolute: 0,
  speed: 0,
  does: [wait([0.3, 1.4]), turn({ absolute: 0 }), accelerate(70, 1)],
});

const shadow = pattern([fire({ y: 42, speed: [75, 125], does: [repeat(50, [wait([0.17, 0.1]), star])] })]);

/** Slow fans from each wing in turn keep the player moving, which gives the shadow a path to fly. */
const wings = pattern(
  [-1, 1].flatMap((side) => [
    fan([3, 7], [30, 20], { x: side * 52, y: 11, speed: [48, 75], look: "large" }),
    wait([3, 1.4]),
  ]),
);

export const yourShadow = attack({
  name: "yourShadow",
  title: "Your Shadow",
  share: 0.85,
  does: [
    moves.sway({ depth: 104, swing: 60, speed: 45 }),
    guns.pattern(shadow, { name: SHADOW, windUp: 0.7, meanDelay: [6, 3.6], deviation: 0 }),
    retrace(),
    guns.pattern(wings, { name: "wings", meanDelay: 0.3, deviation: 0 }),
  ],
});
