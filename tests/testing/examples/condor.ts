import { attack, boss, guns, moves, onParts, patterns, withoutPart } from "softkey-squadron/ai";

const { accelerate, curve, fan, fire, pattern, repeat, ring, turn, vanish, wait } = patterns;

/** Each pod drifts to a stop, and bursts. */
const firework = pattern([
  fire({ speed: 110, does: [accelerate(0, 1.2), wait(1.3), ring([8, 14], { speed: [60, 90] }), vanish()] }),
]);

/** Stars hang in a row, then all set off at the player. */
const ambush = pattern([
  fan(5, 30, {
    speed: 120,
    does: [accelerate(0, 0.8), wait(1.2), turn({ aim: 0 }), accelerate([90, 150], 0.5)],
  }),
]);

const whirl = pattern([
  repeat(Infinity, [ring([2, 3], { sequence: 17, speed: 70, does: [curve(25, 2)] }), wait([0.3, 0.2])]),
]);

const fireworks = attack({
  name: "fireworks",
  title: "Fireworks",
  idleParts: ["cannon"],
  does: [
    moves.sway({ depth: 90, swing: 30 }),
    onParts("cannon", guns.pattern(firework, { meanDelay: [3, 2] })),
    withoutPart("cannon", guns.pattern(ambush, { meanDelay: [2.5, 1.5] })),
  ],
});

const lighthouse = attack({
  name: "lighthouse",
  title: "Lighthouse",
  share: 2,
  form: 2,
  size: [60, 48],
  mounts: [],
  does: [
    moves.sway({ depth: 100, swing: 0 }),
    guns.pattern(whirl, { once: true }),
    guns.beam({ aim: "player", angle: -15, sweep: 25, duration: 1.5, meanDelay: 3 }),
  ],
});

export const condor = boss({
  name: "condor",
  hp: [600, 900],
  size: [100, 36],
  mounts: [
    { kind: "cannon", x: -30, y: 8 },
    { kind: "cannon", x: 30, y: 8 },
  ],
  attacks: [fireworks, lighthouse],
});
