/** A leader picks one of four tactics, and its wingmates take up the positions that it calls for. */

import { WIDTH } from "../../field.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { favouriteLane } from "../../player/play-style.ts";
import { checkFields } from "../../validation.ts";
import type { Enemy, World } from "../../world.ts";
import type { Behaviour } from "../behaviour.ts";
import { orphaned } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { avoid } from "../movement/avoid.ts";
import { flee } from "../movement/flee.ts";
import { reel } from "../movement/reel.ts";
import { type Spot, station, sway } from "../movement/station.ts";
import type { Scaled } from "../parameter.ts";
import { countChildren, inReach, parentOf } from "../steering.ts";
import { mostWounded } from "../traits/heal.ts";
import { escort } from "../traits/summon.ts";
import { chooseTactic, commanderMind, followerMind, type Tactic } from "./tactics.ts";

const leaderOf = (self: Enemy, world: World): Enemy => parentOf(self, world) ?? self;
const flankOf = ({ route }: Enemy): number => (route.rank % 2 ? 1 : -1);
const pairOf = ({ route }: Enemy): number => Math.floor(route.rank / 2);
const damageOf = ({ hp, maxHp }: Enemy): number => 1 - hp / maxHp;

/** Whoever most needs cover: the leader, or an ally from outside the squad that is worse off. */
function allyToCover(leader: Enemy, world: World): Enemy {
  const ally = mostWounded(leader, world);
  return ally && ally.parent !== leader.id && damageOf(ally) > damageOf(leader) ? ally : leader;
}

const inVee: Spot = (self, world) => {
  const { x, y } = leaderOf(self, world);
  return inReach(x + flankOf(self) * (26 + 20 * pairOf(self)), y + 10 - 14 * pairOf(self));
};

const onFlanks: Spot = (self, { player }) =>
  inReach(player.x + flankOf(self) * (78 - 14 * pairOf(self)), player.y - 110 - 30 * pairOf(self));

const overFavouriteLane: Spot = (self, world) =>
  inReach(favouriteLane(world).x + flankOf(self) * 13, 190 - 24 * pairOf(self));

const inFrontOfAlly: Spot = (self, world) => {
  const { x, y } = allyToCover(leaderOf(self, world), world);
  return inReach(lerp(x, world.player.x, 0.15) + flankOf(self) * (10 + 20 * pairOf(self)), y + 52);
};

const farFromPlayer =
  (depth: number): Spot =>
  (_self, { player }) =>
    inReach(player.x < WIDTH / 2 ? WIDTH - 56 : 56, depth);

/** How well each tactic suits the situation, as the leader sees it. */
const scoresFor = (wingmate: string): Record<"pincer" | "sweep" | "screen" | "retreat", Tactic["score"]> => ({
  // A pincer needs both jaws, and room on both sides of the player.
  pincer: (self, world) =>
    Math.min(1, countChildren(self, world, wingmate) / 2) *
    (0.75 - Math.abs(world.player.x - WIDTH / 2) / 200),
  sweep: (_self, world) => clamp(favouriteLane(world).share * 1.3, 0, 0.9),
  screen: (self, world) =>
    countChildren(self, world, wingmate) ? Math.min(1, 1.8 * damageOf(allyToCover(self, world))) : 0,
  retreat: (self, world) => damageOf(self) * (countChildren(self, world, wingmate) < 2 ? 1.3 : 0.7),
});

interface Leader {
  /** The kind that its squad is made of, and how many there are. */
  wingmate: string;
  escorts: Scaled;
  /** What it does besides giving orders, whatever the tactic. */
  habits?: Behaviour[];
  /** How far down the screen it flies, in px, and the seconds between its orders. */
  depth?: number;
  rethink?: Scaled;
}

export function leaderMind(given: Leader): StateMachineDefinition {
  checkFields("minds.leader", given, ["wingmate"], ["escorts", "habits", "depth", "rethink"]);
  const { wingmate, escorts, habits = [], depth = 76, rethink = 3.5 } = given;
  const scores = scoresFor(wingmate);
  const hover = [sway({ depth, speed: 55 })];
  const tactics = {
    pincer: { score: scores.pincer, does: hover },
    sweep: { score: scores.sweep, does: [station((_, world) => inReach(favouriteLane(world).x, depth - 6))] },
    screen: { score: scores.screen, does: [sway({ depth: depth - 12, swing: 16 })] },
    retreat: { score: scores.retreat, does: [station(farFromPlayer(depth - 28))] },
  };
  return {
    habits: [escort(wingmate, { escorts }), chooseTactic(tactics, { whim: [0.5, 0.1], rethink }), ...habits],
    ...commanderMind({ arrive: hover, tactics }),
  };
}

/** Without its leader a wingmate stops firing, reels and scatters. */
export function wingmateMind(guns: { aimed: Behaviour; straight: Behaviour }): StateMachineDefinition {
  checkFields("minds.wingmate", guns, ["aimed", "straight"]);
  return {
    habits: [avoid()],
    states: {
      ...followerMind({
        arrive: [station(inVee)],
        tactics: {
          pincer: { does: [station(onFlanks), guns.aimed] },
          sweep: { does: [station(overFavouriteLane), guns.straight] },
          screen: { does: [station(inFrontOfAlly), guns.aimed] },
          retreat: { does: [station(inVee)] },
        },
        exits: [on(orphaned(), "scatter")],
      }).states,
      scatter: { tell: "flee", does: [flee(), reel()] },
    },
  };
}
