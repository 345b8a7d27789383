/** The elite medic. It has no ring to fly into, and comes within reach only for a patient. */
import {
  condition,
  enemy,
  guns,
  inReach,
  isMedic,
  mostWounded,
  moves,
  traits,
  tree,
  WIDTH,
} from "../../../ai/index.ts";
import { healing, MEDIC_BODY, MEDIC_FIRST, TRIAGE } from "../thinkers/medic.ts";

const needed = condition({
  name: "needed",
  about: "It is repairing an ally, or one is hurt badly enough to be taken on.",
  update: (self, world) =>
    self.tell === "repair" ||
    mostWounded(self, world, (ally) => ally.hp <= ally.maxHp * TRIAGE && !isMedic(ally, world)) !== undefined,
});

const keepBack = tree.parallel(
  moves.station(({ route }) => inReach(route.x < WIDTH / 2 ? 24 : WIDTH - 24, 64), { speed: 130 }),
  traits.guard({ endurance: 20 }),
  guns.fan({ bullets: [2, 4], spacing: 22, meanDelay: [2.6, 1.6], bulletSpeed: [70, 120] }),
);

export const surgeon = enemy({
  ...MEDIC_BODY,
  name: "surgeon",
  thinks: "An elite medic. It waits in a corner, guarded and firing, until an ally needs it.",
  beat: "Leave it be. Wound a raider, and shoot the surgeon as it comes to help.",
  points: 750,
  mind: {
    states: {
      tend: {
        does: [
          // It works slowly, which is the player's time to strike.
          healing([7, 9]),
          tree.selector(
            tree.sequence(needed(), tree.branch("operate", traits.bounty(MEDIC_FIRST))),
            tree.branch("hide", keepBack),
          ),
        ],
      },
    },
  },
});
