import type { VNode } from "preact";
import { Sprite } from "./sprite.tsx";

export function Logo(): VNode {
  return (
    <div class="logo" role="img" aria-label="Softkey Squadron">
      <Sprite name="logo" />
    </div>
  );
}
