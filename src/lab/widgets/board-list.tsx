import type { VNode } from "preact";
import type { Boards } from "../../sim/internal.ts";
import { humanise } from "../format.ts";

/** A board may hold thousands of characters. */
const LONGEST = 80;

function textOf(value: unknown): string {
  const rounded = (_: string, each: unknown): unknown =>
    typeof each === "number" ? Number(each.toFixed(2)) : each;
  const text = typeof value === "string" && value ? value : JSON.stringify(value, rounded);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}...` : text;
}

/** What one owner's blackboards hold, a line to a board. `onlySet` leaves out what is 0, false or empty. */
export function BoardList({ boards, onlySet }: { boards: Boards; onlySet?: boolean }): VNode | null {
  const lines = Object.entries(boards)
    .map(([name, entries]) => ({
      name,
      fields: Object.entries(entries).filter(([, value]) => value || !onlySet),
    }))
    .filter(({ fields }) => fields.length > 0);
  if (lines.length === 0) return null;
  return (
    <ul class="board-list" translate={false}>
      {lines.map(({ name, fields }) => (
        <li key={name}>
          <b>{name}:</b> {fields.map(([field, value]) => `${humanise(field)} ${textOf(value)}`).join(", ")}
        </li>
      ))}
    </ul>
  );
}
