import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import type { Mind } from "../../sim/tooling.ts";
import { humanise } from "../format.ts";

/** In CSS px: the height of a state's row, and the width of the margins that hold the arrows. */
const ROW = 20;
const MARGIN = 22;

interface StateDiagramProps {
  mind: Mind;
  current: string | undefined;
  /** The scores of those states that are tactics, drawn as bars. */
  scores: Record<string, number>;
}

/** A column of states. Transitions to a later state are drawn on the right, and to an earlier one on the left. */
export function StateDiagram({ mind: { states }, current, scores }: StateDiagramProps): VNode {
  const names = Object.keys(states);
  const transitions = names
    .flatMap(
      (name, from) =>
        states[name]?.exits.map(({ to }) => ({ from, to: names.indexOf(to), active: name === current })) ??
        [],
    )
    .sort((a, b) => Number(a.active) - Number(b.active));

  const arrows = (side: "down" | "up"): VNode => (
    <svg class={side} width={MARGIN} height={names.length * ROW} aria-hidden="true">
      {transitions.map(({ from, to, active }, index) => {
        const [start, end] = [
          (from + 0.7) * ROW - (to > from ? 0 : 8),
          (to + 0.3) * ROW + (to > from ? 0 : 8),
        ];
        const reach = Math.min(MARGIN - 1, 5 + 4 * Math.abs(to - from));
        const path = `M0 ${start}H${reach}V${end}H2m3-2v4`;
        return to > from === (side === "down") && <path key={index} data-active={active} d={path} />;
      })}
    </svg>
  );

  return (
    <div class="state-diagram">
      {arrows("up")}
      <ul aria-label={t("States")}>
        {names.map((name) => (
          <li
            key={name}
            translate={false}
            aria-current={name === current}
            style={{ "--share": scores[name] ?? 0 }}
          >
            {humanise(name)}
          </li>
        ))}
      </ul>
      {arrows("down")}
    </div>
  );
}
