import type { VNode } from "preact";
import type { EnemyKind } from "../../sim/internal.ts";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { appearanceOf } from "../../view/looks.ts";

/** Any kind as the field draws it, be its sprite its own, borrowed or made for it. */
export function KindSprite({ kind, fit }: { kind: EnemyKind; fit: number | [number, number] }): VNode {
  const { sprite, colour } = appearanceOf(kind);
  return <Sprite name={sprite} colour={colour} fit={fit} />;
}
