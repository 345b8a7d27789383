/** It hunts, and burns what it lights: with a rake of beams, or once its radar is lost, with two that close like shears. */
import {
  attack,
  type Behaviour,
  bearing,
  behaviour,
  guns,
  minds,
  moves,
  on,
  patterns,
  type State,
  traits,
  when,
} from "../../../ai/index.ts";
import { barrage } from "../barrage.ts";
import type { Side } from "../by-part.ts";
import { radar } from "../parts.ts";

const { pattern, stack, wait } = patterns;

/** How far the light spreads to each side of its gaze, in degrees. */
const VIEW = 20;
/** How far short of its gaze each blade of the shears stops, in degrees. */
const CHANNEL = 9;
const WARNING = [1.2, 0.8] as const;
const BEAM = { aim: "player", once: true, windUp: WARNING, y: 14, beamWidth: 6 } as const;

const stare = behaviour({
  name: "stare",
  about: "Holds its gaze on where the player was.",
  enter: (self, { player }) => ({ gaze: bearing(self, player) }),
  update(self, _world, _params, { gaze }) {
    self.aim = gaze;
  },
});

const rake = guns.beam({ ...BEAM, beams: 3, spread: VIEW, duration: [0.4, 0.7] });

const blade = (side: Side): Behaviour =>
  guns.beam({ ...BEAM, x: side * 9, angle: -side * VIEW, sweep: side * (VIEW - CHANNEL), duration: 0.7 });

/** Holding still is the way through the shears, so a shot follows them down the middle. */
const peck = barrage(
  pattern([wait(WARNING), wait(0.5), stack([1, 4], 12, { y: 28, speed: "$bulletSpeed", look: "large" })]),
  {
    once: true,
    bulletSpeed: [80, 130],
  },
);

/** Its own fire dazzles it, so afterwards it has to find the player again. */
const burning = (...beams: Behaviour[]): State => ({
  engaged: true,
  does: [stare(), ...beams],
  exits: [on(when.after({ seconds: [2, 1.6] }), "lost")],
});

const { habits, states } = minds.hunter({
  senses: { sight: 270, attackRange: 215, view: VIEW, aggression: [0.3, 0.9] },
  habits: [traits.needsRadar(radar.name, { blinded: 0.8 })],
  patrol: [
    moves.patrol({ speed: [42, 60], depth: 84, width: 120, height: 36 }),
    moves.lookRound({ sweep: 42, period: 4.5 }),
  ],
  chase: [moves.axisChase({ speed: [34, 55], standOff: 160 })],
  attack: [],
});

export const searchlight = attack({
  name: "searchlight",
  title: "Searchlight",
  share: 1.2,
  par: 14,
  mind: {
    habits,
    states: {
      ...states,
      attack: { exits: [on(when.partLost(radar.name), "shears"), on(when.after({ seconds: 0 }), "rake")] },
      rake: burning(rake),
      shears: burning(blade(-1), blade(1), peck),
    },
  },
  does: [
    // It still hears a plane that keeps to the dark.
    guns.ring({
      bullets: [8, 18],
      meanDelay: [4, 2.2],
      bulletSpeed: [55, 95],
    }),
  ],
});
