import type { HTMLAttributes, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "./glyph.tsx";

/** So many px out of sight are only a list's padding. */
const SLACK = 8;

const ScrollMark = ({ way }: { way: "up" | "down" }): VNode => (
  <div class="scroll-mark" data-way={way}>
    <Glyph name="up" />
  </div>
);

type ListProps = HTMLAttributes<HTMLDivElement> & { listRef?: RefObject<HTMLDivElement | null> };

/** A list with an arrow at each end that has more beyond it. A phone shows its own scrollbar only during a scroll. */
export function ScrollingList({ listRef, ...props }: ListProps): VNode {
  const ownRef = useRef<HTMLDivElement>(null);
  const ref = listRef ?? ownRef;
  const [hasAbove, setHasAbove] = useState(false);
  const [hasBelow, setHasBelow] = useState(false);

  useLayoutEffect(() => {
    const list = ref.current as HTMLDivElement;
    function measure(): void {
      setHasAbove(list.scrollTop > SLACK);
      setHasBelow(list.scrollHeight - list.clientHeight - list.scrollTop > SLACK);
    }
    // An arrow that comes or goes changes the layout, which is an error while sizes are being reported.
    const sizes = new ResizeObserver(() => setTimeout(measure));
    function watchSizes(): void {
      sizes.disconnect();
      for (const each of [list, ...list.children]) sizes.observe(each);
    }
    const rows = new MutationObserver(watchSizes);
    rows.observe(list, { childList: true });
    watchSizes();
    measure();
    list.addEventListener("scroll", measure);
    return () => {
      rows.disconnect();
      sizes.disconnect();
    };
  }, []);

  return (
    <>
      {hasAbove && <ScrollMark way="up" />}
      <div ref={ref} {...props} />
      {hasBelow && <ScrollMark way="down" />}
    </>
  );
}
