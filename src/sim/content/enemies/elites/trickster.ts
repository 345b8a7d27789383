/** The elite dodger. It feints, and fires at whoever believes it. */
import {
  bearing,
  behaviour,
  condition,
  cos,
  type Enemy,
  enemy,
  gun,
  inReach,
  radians,
  sin,
  tree,
} from "../../../ai/index.ts";
import { DODGER_BODY, dodgerMind } from "../thinkers/dodger.ts";

/** It has shown a dodge, and has not yet moved. */
const isBanking = ({ tell, target, x, vx }: Enemy): boolean =>
  tell === "dodge" && target !== null && Math.abs(target.x - x) > 1 && Math.abs(vx) < 1;

const banking = condition({ name: "banking", about: "It is about to dodge.", update: isBanking });

const feint = behaviour({
  name: "feint",
  about: "Shows the dodge that an earlier move has planned on the wrong side.",
  update(self) {
    if (!self.target || !isBanking(self)) return;
    self.bank = -self.bank;
    self.target = inReach(2 * self.x - self.target.x, self.y);
  },
});

const underGhost = gun({
  name: "underGhost",
  about: "Three bullets at where a player who flew to its ghost would be.",
  parameters: {},
  velocities(_angle, _params, self, { player }) {
    const middle = bearing(self, { x: (self.target ?? self).x, y: player.y });
    return [-5, 0, 5].map((off) => ({ x: cos(middle + radians(off)), y: sin(middle + radians(off)) }));
  },
});

export const trickster = enemy({
  ...DODGER_BODY,
  name: "trickster",
  thinks: "An elite dodger. Its ghost is a lie: it goes the other way, and fires under the ghost.",
  beat: "Fly away from the ghost as it banks, and be under it when it tires.",
  points: 600,
  mind: dodgerMind(
    feint(),
    tree.sequence(
      banking(),
      underGhost({ meanDelay: 0.4, deviation: 0, bulletSpeed: [130, 190], bullet: "dart" }),
    ),
  ),
});
