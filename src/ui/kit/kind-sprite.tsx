import type { VNode } from "preact";
import type { EnemyKind } from "../../sim/internal.ts";
import { appearanceOf } from "../../view/looks.ts";
import { Sprite } from "./sprite.tsx";

/** Any kind as the field draws it, be its sprite its own, borrowed or made for it. */
export function KindSprite({ kind, fit }: { kind: EnemyKind; fit: number | [number, number] }): VNode {
  const { sprite, colour, turret } = appearanceOf(kind);
  return <Sprite name={sprite} colour={colour} turret={turret?.sprites} fit={fit} />;
}
