import {
  behaviour,
  condition,
  type Exit,
  enemy,
  flyTo,
  inReach,
  minds,
  moves,
  on,
  px,
  pxPerSecond,
  type State,
  type StateMachineDefinition,
  traits,
  when,
} from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";
import { STAR } from "../ammunition.ts";
import { scriptedFan } from "../scripted-fan.ts";
import { showing } from "./signs.ts";

export const AMBUSH = outwitting("ambush", "Ambush", 1.5);

const stung = condition({
  name: "stung",
  about: "It has been hurt in this state, and is far enough down the screen to give chase.",
  enter: ({ hp }) => ({ hp }),
  update: (self, _world, _params, { hp }) => self.hp < hp && self.y > 60,
});

const search = behaviour({
  name: "search",
  about: "Flies to above where it lost the player.",
  parameters: {
    speed: pxPerSecond(110, "Speed"),
    standOff: px(130, "How far above that place it stops"),
  },
  enter: (_self, { player }, { standOff }) => inReach(player.x, player.y - standOff),
  update(self, _world, { speed }, spot) {
    flyTo(self, spot, speed);
  },
});

const { habits = [], states } = minds.hunter({
  senses: { sight: 215, attackRange: 150, view: 32, aggression: [0.25, 0.9] },
  patrol: [
    moves.patrol({ speed: [65, 95], depth: 100, height: 70 }),
    moves.lookRound({ sweep: 40, period: 2.4 }),
  ],
  chase: [moves.tracker({ speed: [55, 95] })],
  attack: [
    scriptedFan(STAR, {
      bullets: [2, 4],
      spacing: 50,
      meanDelay: [1.2, 0.8],
      deviation: 0.1,
      bulletSpeed: [80, 140],
    }),
  ],
});

/** The ready-made hunter's states, each with one more way out. */
const leaving = (names: string[], exit: Exit): Record<string, State> =>
  Object.fromEntries(
    names.map((name) => [name, { ...states[name], exits: [exit, ...(states[name]?.exits ?? [])] }]),
  );

export const HUNTER_BODY = { hp: [56, 80], size: [26, 24], stay: 15 } as const;

/** `lost` is what it does once the player has hidden, and the only state in which its guard is down. */
export const hunterMind = (lost: State): StateMachineDefinition => ({
  habits: [...habits, traits.bringsCloud(), traits.guard({ endurance: 9 }, ({ state }) => state !== "lost")],
  states: {
    ...leaving(["patrol", "look"], on(stung(), "chase")),
    ...leaving(["chase", "pause", "hold", "attack"], on(when.hidden(), "lost")),
    lost,
  },
});

export const hunter = enemy({
  ...HUNTER_BODY,
  name: "hunter",
  thinks: "Chases what its light finds (!), and throws stars that hang, then dive. It can lose you (?).",
  beat: "Slip into the cloud or behind a balloon, then ambush it as it searches.",
  points: 600,
  mind: hunterMind({
    does: [search(), moves.lookRound({ sweep: 60, period: 1.8 }), showing("lost"), traits.bounty(AMBUSH)],
    exits: [on(when.seesPlayer(), "chase"), on(when.after({ seconds: 3.5 }), "patrol")],
  }),
});
