import {
  type Behaviour,
  countChildren,
  type Enemy,
  enemy,
  guns,
  minds,
  parentOf,
  type StateMachineDefinition,
  traits,
  type World,
} from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";
import { ORB } from "../ammunition.ts";
import { scriptedFan } from "../scripted-fan.ts";

// Translators: The squad's leader was shot down.
export const BEHEADED = outwitting("beheaded", "Beheaded", 2);

/** A marshal that is spent leads nobody. */
function isLed(self: Enemy, world: World): boolean {
  const chief = parentOf(self, world);
  return chief?.kind === "leader" || (chief?.kind === "marshal" && chief.guard !== null);
}

const { habits = [], states } = minds.wingmate({
  aimed: guns.single({ meanDelay: [3.2, 1.3], bulletSpeed: [70, 130], accuracy: [0.5, 0.85] }),
  straight: guns.burst({
    aim: "straight",
    meanDelay: [2, 0.9],
    bulletSpeed: [100, 170],
    accuracy: 0.9,
    bullet: "dart",
  }),
});

export const wingmate = enemy({
  // Translators: It flies with an enemy squad leader. It is not the player's wingmate.
  name: "wingmate",
  thinks: "Flies where its leader says, and keeps its guard up while the leader lives.",
  beat: "Watch where it forms up: that is the next attack.",
  role: "fodder",
  hp: [12, 20],
  size: [18, 18],
  points: 150,
  stay: 30,
  mind: { habits: [...habits, traits.guard({ endurance: 8 }, isLed)], states },
});

export const hasSquad = (self: Enemy, world: World): boolean =>
  countChildren(self, world, wingmate.name) >= 2;

/** The radius of the ring round a leader, in px. */
export const RING = 150;

export const LEADER_BODY = { hp: [90, 130], size: [30, 24], stay: 17 } as const;

export const leaderMind = (...defences: Behaviour[]): StateMachineDefinition =>
  minds.leader({
    wingmate: wingmate.name,
    escorts: [3, 6],
    depth: 116,
    rethink: 2.4,
    habits: [
      scriptedFan(ORB, {
        bullets: 1,
        spacing: 40,
        meanDelay: [4.2, 2.6],
        bulletSpeed: [50, 70],
        accuracy: [0.6, 0.9],
      }),
      ...defences,
    ],
  });

export const leader = enemy({
  ...LEADER_BODY,
  name: "leader",
  title: "Squad leader",
  thinks: "Orders a pincer, a sweep, a screen or a retreat. Its orbs fire as they fly.",
  beat: "Fly inside its ring and shoot it. The squad will break.",
  points: 1000,
  mind: leaderMind(traits.guard({ endurance: 8, inside: RING }, hasSquad), traits.bounty(BEHEADED, hasSquad)),
});
