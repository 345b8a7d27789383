/** The medic, and the raider that relies on it. */
import {
  type Behaviour,
  type Enemy,
  enemy,
  guns,
  isMedic,
  kindIn,
  moves,
  onField,
  type Scaled,
  traits,
  tree,
  type World,
  when,
} from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";
import { showing } from "./signs.ts";

export const MEDIC_FIRST = outwitting("medicFirst", "Medic first", 1.5);

const hasWard = (self: Enemy, world: World): boolean =>
  world.enemies.some(
    (other) =>
      other.kind !== self.kind &&
      other.hp > 0 &&
      onField(other) &&
      ["regular", "midboss", "boss"].includes(kindIn(world, other.kind).role),
  );

/** It takes on an ally that has no more than this share of its health. */
export const TRIAGE = 0.62;

export const healing = (repair: Scaled): Behaviour =>
  moves.heal({
    repair,
    speed: [70, 90],
    depth: 110,
    beam: 90,
    triage: TRIAGE,
    bossShare: 0.3,
  });

export const MEDIC_BODY = { hp: [60, 90], size: [34, 26], stay: 15 } as const;

export const medic = enemy({
  ...MEDIC_BODY,
  name: "medic",
  thinks: "Repairs the worst hurt ally with a beam. Raiders run to it.",
  beat: "Fly inside its ring, and shoot it first.",
  points: 450,
  mind: {
    habits: [moves.avoid(), traits.guard({ endurance: 6, inside: 130 })],
    states: {
      tend: {
        does: [healing([20, 32]), traits.bounty(MEDIC_FIRST, hasWard)],
      },
    },
  },
});

const hasMedic = (_self: Enemy, world: World): boolean =>
  world.enemies.some((other) => isMedic(other, world));

const fight = tree.parallel(
  moves.sway({ depth: 165, swing: 16, speed: 90 }),
  guns.fan({
    bullets: [2, 4],
    spacing: 12,
    meanDelay: [3, 1.2],
    bulletSpeed: [75, 140],
    accuracy: [0.5, 0.85],
  }),
  traits.guard({ endurance: 2 }),
);

const flee = tree.parallel(
  moves.flee({ speed: 130 }),
  showing("flee"),
  traits.guard({ endurance: 12 }, hasMedic),
);

/** Once it is hurt it flees, and keeps away until it is nearly whole. */
const retreat = tree.sequence(
  tree.once(when.healthBelow({ threshold: 0.6 })),
  tree.branch("flee", tree.until(when.healthAbove(), flee)),
);

export const raider = enemy({
  name: "raider",
  thinks: "Brave until it is hurt. Then it runs to a medic, and comes back healed.",
  beat: "Shoot the medic first. With nowhere to run, it drops its guard.",
  hp: [48, 72],
  size: [22, 20],
  points: 300,
  stay: 14,
  mind: {
    habits: [moves.avoid()],
    states: {
      fight: { does: [tree.selector(retreat, fight)] },
    },
  },
});
