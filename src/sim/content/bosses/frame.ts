/** Defaults and mount layouts that bosses share. */
import type { EnemyKind, Mount } from "../../ai/index.ts";

export const onCentre = ({ name: kind }: EnemyKind, y: number): Mount[] => [{ kind, x: 0, y }];

export const eachSide = ({ name: kind }: EnemyKind, x: number, y: number): Mount[] => [
  { kind, x: -x, y },
  { kind, x, y },
];

export const MIDBOSS = { role: "midboss", points: 3000, stay: 36 } as const;
export const BOSS = { role: "boss", points: 10_000, stay: 120 } as const;
