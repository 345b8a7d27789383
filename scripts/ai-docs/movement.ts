import type { Squadron } from "../../src/sim/internal.ts";
import { at, fly, line, moves, on, place, wave, when } from "../../src/testing/index.ts";
import { crossing, doing, type Entry, withMind } from "./entry.ts";

const PATHS: Omit<Squadron, "at" | "enemy">[] = [
  { path: "sine", lane: 1 },
  { path: "loop", lane: 2.5 },
  { path: "zigzag", lane: 7 },
  { path: "arc", lane: 6 },
  {
    path: "spline",
    lane: 4,
    via: [
      [10, 120],
      [50, 220],
      [40, 330],
      [-30, 430],
    ],
  },
];

export const MOVEMENT: Entry[] = [
  {
    title: "Pattern",
    nodes: [moves.pattern()],
    caption: "The five curved paths. A wave chooses the path and the formation.",
    flight: () =>
      fly(
        wave(
          "paths",
          PATHS.map((squadron) => ({ ...squadron, at: 0, enemy: String(squadron.path) })),
        ),
        {
          kinds: PATHS.map(({ path }) => doing(String(path), moves.pattern({ radius: 24 }))),
          ghost: true,
        },
      ),
  },
  {
    title: "Flagged chaser",
    nodes: [moves.flaggedChase()],
    caption: "Two of five planes are flagged. The wave's `chasers` or `chaserShare` says how many.",
    flight: () =>
      fly(wave("row", [at(0, line({ enemy: "plane", count: 5, lane: 3, chasers: 2 }))]), {
        kinds: [doing("plane", moves.pattern(), moves.flaggedChase())],
        player: { x: 200, y: 340 },
      }),
  },
  {
    title: "Axis chase and axis flee",
    nodes: [moves.axisChase(), moves.axisFlee()],
    caption: "Both move on the diagonal until one axis is done.",
    flight: () =>
      fly(
        [
          place(doing("axisChase", moves.axisChase()), { x: 20, y: 40 }),
          place(doing("axisFlee", moves.axisFlee()), { x: 140, y: 270 }),
        ],
        { player: { x: 110, y: 330 }, seconds: 5.5 },
      ),
  },
  {
    title: "Tracker",
    nodes: [moves.tracker()],
    caption: "Always heading straight at a crossing player makes a curve of pursuit.",
    flight: () =>
      fly(place(doing("tracker", moves.tracker()), { x: 40, y: 60 }), {
        player: crossing(20, 40),
        seconds: 5,
      }),
  },
  {
    title: "Imperfect tracker",
    nodes: [moves.imperfectTracker()],
    caption: "Three missiles wander, react late and run out of fuel.",
    flight: () =>
      fly(
        [30, 120, 210].map((x) => place(doing("missile", moves.imperfectTracker()), { x, y: 40 })),
        {
          player: crossing(20, 45),
          seconds: 4.5,
        },
      ),
  },
  {
    title: "Interceptor",
    nodes: [moves.intercept(), moves.lockOn()],
    caption: "At the same speed as the player, the interceptor meets it and the tracker falls in behind.",
    flight: () =>
      fly(
        [moves.intercept, moves.tracker].map((move) =>
          place(doing(move().name, move({ speed: 80 })), { x: 130, y: 150 }),
        ),
        { player: crossing(10, 80, 320), seconds: 2.3 },
      ),
  },
  {
    title: "Dodger",
    nodes: [moves.dodge()],
    caption: "It sinks slowly while the player follows and fires: three sidesteps, then it is tired.",
    flight: () =>
      fly(place(doing("dodger", moves.fall({ speed: 30 }), moves.dodge({ recovery: 0 })), { y: 60, hp: 8 }), {
        player: (_, { enemies, player }) => ({ x: enemies[0]?.x ?? player.x, y: 360 }),
        fire: (seconds) => seconds % 1.2 > 1.1,
      }),
  },
  {
    title: "Avoidance",
    nodes: [moves.avoid()],
    caption:
      "Two trackers find their way round two obstacles, whose centres are marked. `avoid` bends what an earlier behaviour chose.",
    flight() {
      const rock = withMind("obstacle", { states: { stand: {} } }, { role: "obstacle" });
      const chaser = doing("tracker", moves.tracker(), moves.avoid());
      const rocks = [place(rock, { x: 80, y: 150 }), place(rock, { x: 140, y: 230 })];
      return fly([place(chaser, { x: 60, y: 30 }), place(chaser, { x: 170, y: 30 }), ...rocks], {
        seconds: 5,
      });
    },
  },
  {
    title: "Patrol",
    nodes: [moves.patrol()],
    caption: "The route is a box under the enemy's lane.",
    flight: () => fly(place(doing("patrol", moves.patrol()), { y: 0 }), { seconds: 7.5 }),
  },
  {
    title: "Holding a place",
    nodes: [moves.sway(), moves.keepDepth()],
    caption: "One swings about its lane. The other drifts after the player.",
    flight: () =>
      fly(
        [
          place(doing("sway", moves.sway()), { x: 170, y: 0 }),
          place(doing("keepDepth", moves.keepDepth({ depth: 180 })), { x: 30, y: 0 }),
        ],
        { seconds: 6 },
      ),
  },
  {
    title: "Flying on",
    nodes: [moves.coast(), moves.fall(), moves.withdraw()],
    caption: "A tracker gives up after two seconds, and coasts. `withdraw` is what the state `leave` does.",
    flight() {
      const chase = { does: [moves.tracker()], exits: [on(when.after({ seconds: 2 }), "coast")] };
      const spent = withMind("coast", { states: { chase, coast: { does: [moves.coast()] } } });
      const others = [
        place(doing("fall", moves.fall()), { x: 180, y: 20 }),
        place(doing("withdraw", moves.withdraw()), { x: 210, y: 200 }),
      ];
      return fly([place(spent, { x: 30, y: 30 }), ...others], { player: crossing(20, 40), seconds: 5 });
    },
  },
];
