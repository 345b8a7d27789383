/** The elite squad leader. Its ring is bait. */
import { enemy, guns, traits, tree, when } from "../../../ai/index.ts";
import { showing } from "../thinkers/signs.ts";
import { BEHEADED, hasSquad, LEADER_BODY, leaderMind, RING } from "../thinkers/squad.ts";

const trap = tree.parallel(
  traits.guard({ endurance: 20 }),
  // The gaps are too tight inside the ring, and open out beyond it.
  guns.fan({ bullets: 13, spacing: 9, windUp: 0.8, meanDelay: 1.1, deviation: 0, bulletSpeed: [85, 125] }),
);

const spent = tree.parallel(showing("tired"), traits.bounty(BEHEADED, hasSquad));

export const marshal = enemy({
  ...LEADER_BODY,
  // Translators: An elite squad leader, named after the rank.
  name: "marshal",
  thinks: "An elite squad leader. Its ring is a trap: it fills it with fire for as long as you are inside.",
  beat: "Dip into the ring and back out. Shoot it from outside while it is spent.",
  hp: [70, 100],
  points: 1500,
  mind: leaderMind(
    tree.selector(
      tree.sequence(
        tree.once(when.playerWithin({ trigger: RING })),
        tree.during({ seconds: 1.4 }, trap),
        tree.invert(when.playerWithin({ trigger: RING })),
        tree.during({ seconds: 3.5 }, spent),
      ),
      traits.guard({ endurance: 20, inside: RING }, hasSquad),
    ),
  ),
});
