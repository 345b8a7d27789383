import type { VNode } from "preact";
import { Lettering } from "./sprite.tsx";

/** A band across the field, with a few large words and smaller ones above and below them. */
export function Banner({ above, text, below }: { above?: string; text: string; below?: string }): VNode {
  return (
    <p class="banner">
      {above}
      <Lettering text={text} />
      <small>{below}</small>
    </p>
  );
}
