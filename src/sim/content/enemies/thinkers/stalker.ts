/** It plays grandmother's footsteps: it creeps up while the guns point elsewhere, and freezes when they turn on it. */
import { condition, enemy, lerp, moves, on, px, type State, ticks, traits, when } from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";
import { CRESCENT } from "../ammunition.ts";
import { scriptedFan } from "../scripted-fan.ts";
import { showing } from "./signs.ts";

// Translators: The player turned the tables on a stalker.
const TURNABOUT = outwitting("turnabout", "Turnabout");

/** It does not stop above this height, so that its game is played where it is seen. */
const CEILING = 90;

/** How long it creeps before it may strike, in seconds: at the least, and with full mercy. */
const CREEP = { least: 0.8, spared: 4 };

export const watched = condition({
  name: "watched",
  about: "The player's guns are lined up on it.",
  parameters: { notice: px(20, "How near its x the player must be") },
  update: ({ x, y }, { player }, { notice }) =>
    y >= CEILING && y < player.y && Math.abs(x - player.x) < notice,
});

const unwatched = condition({
  name: "unwatched",
  about: "The player's guns have left it.",
  parameters: { ease: px(34, "How far from its x the player must be") },
  update: ({ x, y }, { player }, { ease }) => y >= player.y || Math.abs(x - player.x) > ease,
});

export const inReachOfPrey = condition({
  name: "inReachOfPrey",
  about: "It has crept for a moment, and is near enough to strike.",
  parameters: { reach: px(165, "How far above the player it may be") },
  update: ({ y, stateAge, entered, mercy }, { player }, { reach }) =>
    entered && stateAge >= ticks(lerp(CREEP.least, CREEP.spared, mercy)) && player.y - y < reach,
});

const CRESCENTS = { bullets: 2, spacing: 60, bulletSpeed: [52, 125] } as const;
const strike = { ...CRESCENTS, meanDelay: 1.4, deviation: 0, windUp: 1.2 };

export const STALKER_BODY = { hp: [20, 30], size: [22, 26], stay: 12 } as const;

export const STALKER_STATES = {
  stalk: {
    does: [
      moves.axisChase({ speed: [60, 80], standOff: 120, flank: 48 }),
      showing("stalk"),
      traits.guard({ endurance: 10 }),
    ],
    exits: [on(watched(), "brace"), on(inReachOfPrey(), "strike")],
  },
  brace: {
    does: [
      showing("brace"),
      traits.guard({ endurance: 9 }),
      scriptedFan(CRESCENT, { ...CRESCENTS, proximity: 0.7, meanDelay: [4.2, 1.9] }),
    ],
    exits: [on(unwatched(), "stalk")],
  },
  strike: {
    tell: "alert",
    does: [moves.facePlayer(), traits.bounty(TURNABOUT), scriptedFan(CRESCENT, strike)],
    exits: [on(when.after({ seconds: 1.5 }), "stalk")],
  },
} satisfies Record<string, State>;

export const stalker = enemy({
  ...STALKER_BODY,
  name: "stalker",
  thinks: "Creeps up while you aim elsewhere, and freezes behind its armour when you line up on it.",
  beat: "Look away until it opens up to strike, then turn on it.",
  points: 300,
  mind: { habits: [moves.avoid()], states: STALKER_STATES },
});
