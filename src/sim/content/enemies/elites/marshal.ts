/** The elite squad leader. Its ring is bait. */
import { enemy, guns, traits, tree, when } from "../../../ai/index.ts";
import { showing } from "../thinkers/signs.ts";
import { BEHEADED, hasSquad, LEADER_BODY, leaderMind, RING } from "../thinkers/squad.ts";

const trap = tree.parallel(
  traits.guard({ endurance: 12 }),
  // The gaps are too tight inside the ring, and open out beyond it.
  guns.fan({ bullets: 13, spacing: 9, windUp: 0.8, meanDelay: 1.1, deviation: 0, bulletSpeed: [85, 125] }),
);

const spent = tree.parallel(showing("tired"), traits.bounty(BEHEADED, hasSquad));

export const marshal = enemy({
  ...LEADER_BODY,
  name: "marshal",
  thinks: "An elite squad leader. Its ring is a trap: fly in, and it fills the ring with fire.",
  beat: "Dip into the ring and back out. Shoot it while it is spent.",
  points: 1500,
  mind: leaderMind(
    tree.selector(
      tree.sequence(
        tree.once(when.playerWithin({ trigger: RING })),
        tree.during({ seconds: 1.4 }, trap),
        tree.during({ seconds: 3 }, spent),
      ),
      traits.guard({ endurance: 12, inside: RING }, hasSquad),
    ),
  ),
});
