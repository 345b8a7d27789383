/** Defaults and mount layouts that bosses share. */
import { type EnemyKind, type Mount, traits } from "../../ai/index.ts";
import { deflectionShot, tailGun } from "./barrage.ts";

export const onCentre = ({ name: kind }: EnemyKind, y: number): Mount[] => [{ kind, x: 0, y }];

export const eachSide = ({ name: kind }: EnemyKind, x: number, y: number): Mount[] => [
  { kind, x: -x, y },
  { kind, x, y },
];

export const MIDBOSS = { role: "midboss", points: 3000, stay: 36 } as const;
/** The guard makes a mid-boss last long enough to fight back, however narrow and strong the guns that line up on it. */
export const MIDBOSS_HABITS = [tailGun, deflectionShot, traits.guard({ endurance: 15 })];
export const BOSS = { role: "boss", points: 10_000, stay: 120 } as const;
