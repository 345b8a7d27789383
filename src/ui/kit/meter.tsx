import type { VNode } from "preact";

/** A thin bar that shows how much is done. The figures beside it say the same, so it is hidden from screen readers. */
export function Meter({ share }: { share: number }): VNode {
  return <i class="meter" style={{ "--share": share }} aria-hidden="true" />;
}
