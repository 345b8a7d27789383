/** What is mounted on bosses. Each can be shot off, which also wounds the boss. */
import { type Behaviour, type EnemyKind, enemy, guns, moves } from "../../ai/index.ts";
import { drone, missile } from "../enemies/hazards.ts";

const part = (
  { name, hp, thinks }: { name: string; hp: number; thinks: string },
  ...does: Behaviour[]
): EnemyKind =>
  enemy({
    name,
    thinks,
    beat: "Line up on it: the hull lets those shots through.",
    role: "part",
    hp: [hp * 0.7, hp * 1.3],
    size: [18, 18],
    points: 500,
    mind: { habits: [moves.mounted()], states: { work: { does } } },
  });

// Translators: A part of a boss: a pod of machine guns.
export const gunpod = part(
  { name: "gunpod", hp: 60, thinks: "Fires bursts at you." },
  moves.watchPlayer(),
  guns.burst({
    beats: [1, 3],
    meanDelay: [4.5, 2.2],
    deviation: 0.7,
    bulletSpeed: [75, 140],
    accuracy: [0.6, 0.9],
    bullet: "dart",
  }),
);

export const cannon = part(
  { name: "cannon", hp: 90, thinks: "Glows, then fires a heavy fan." },
  moves.watchPlayer(),
  guns.fan({
    bullets: [2, 5],
    spacing: [26, 16],
    windUp: 0.5,
    meanDelay: [5.5, 3],
    deviation: 0.7,
    bulletSpeed: [65, 115],
    bullet: "large",
  }),
);

// Translators: A part of a boss: a missile silo.
export const silo = part(
  { name: "silo", hp: 70, thinks: "Launches homing missiles." },
  guns.summon(missile.name, { interval: [6, 2.8], cap: 1, stock: 30 }),
);
// Translators: A part of a boss: a hangar bay for drones.
export const bay = part(
  { name: "bay", hp: 90, thinks: "Launches drones." },
  guns.summon(drone.name, { interval: [4.5, 2], cap: [1, 3], stock: 30 }),
);
export const engine = part({ name: "engine", hp: 60, thinks: "Its boss is slower without it." });
export const radar = part({ name: "radar", hp: 90, thinks: "Its boss is half blind without it." });
