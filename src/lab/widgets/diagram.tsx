import type { VNode } from "preact";
import type { Mind } from "../../sim/ai/mind.ts";
import { inWords } from "../words.ts";

/** In CSS px: a state's row, and the margins in which the arrows bend. */
const ROW = 20;
const MARGIN = 22;

interface DiagramProps {
  mind: Mind;
  current: string | undefined;
  /** The scores of those states that are tactics, drawn as bars. */
  scores: Record<string, number>;
}

/** States down the middle. Arrows that lead down bend to the right, and those that lead back up to the left. */
export function Diagram({ mind: { states }, current, scores }: DiagramProps): VNode {
  const names = Object.keys(states);
  const ways = names
    .flatMap(
      (name, from) =>
        states[name]?.exits.map(({ to }) => ({ from, to: names.indexOf(to), lit: name === current })) ?? [],
    )
    .sort((a, b) => Number(a.lit) - Number(b.lit));

  const arrows = (side: "down" | "up"): VNode => (
    <svg class={side} width={MARGIN} height={names.length * ROW} aria-hidden="true">
      {ways.map(({ from, to, lit }, index) => {
        const [start, end] = [
          (from + 0.7) * ROW - (to > from ? 0 : 8),
          (to + 0.3) * ROW + (to > from ? 0 : 8),
        ];
        const reach = Math.min(MARGIN - 1, 5 + 4 * Math.abs(to - from));
        const path = `M0 ${start}H${reach}V${end}H2m3-2v4`;
        return to > from === (side === "down") && <path key={index} data-lit={lit} d={path} />;
      })}
    </svg>
  );

  return (
    <div class="diagram">
      {arrows("up")}
      <ul aria-label="States">
        {names.map((name) => (
          <li key={name} aria-current={name === current} style={{ "--share": scores[name] ?? 0 }}>
            {inWords(name)}
          </li>
        ))}
      </ul>
      {arrows("down")}
    </div>
  );
}
