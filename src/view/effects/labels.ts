/** Points and names that rise from where they were earned. */
import { clamp, type Point, WIDTH } from "../../sim/internal.ts";
import { WHITE } from "../gl/paint.ts";
import { SMALL, widthOf, write } from "../hud/text.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Label extends Timed, Point {
  text: string;
  colour: number;
}

const RISE_PX = 14;
const LINE_PX = 9;
/** Labels keep below the HUD. */
const TOP = 30;

const leftOf = ({ x, text }: Label): number =>
  clamp(x - widthOf(SMALL, text) / 2, 2, WIDTH - widthOf(SMALL, text) - 2);

const topOf = ({ y, life }: Label, age: number): number => y - RISE_PX * easeOut(age / life);

/** Whether a new label would start on one that is still showing, or rise into it. */
const runsInto = (label: Label, other: Label): boolean =>
  label.born < other.born + other.life &&
  Math.abs(label.y - other.y) < LINE_PX &&
  leftOf(label) <= leftOf(other) + widthOf(SMALL, other.text) &&
  leftOf(other) <= leftOf(label) + widthOf(SMALL, label.text);

/** A formation that dies together lists its points one under another. */
export function addLabel(labels: Pool<Label>, label: Label): void {
  label.y = Math.max(label.y, TOP + RISE_PX);
  while (labels.items.some((other) => runsInto(label, other))) label.y++;
  labels.add(label);
}

export const createLabels = (size: number): Pool<Label> =>
  createPool<Label>(
    size,
    { born: 0, life: 0, x: 0, y: 0, colour: WHITE, text: "" },
    ({ batch }, label, age) => {
      write(batch, SMALL, label.text, leftOf(label), topOf(label, age), label.colour, (label.life - age) / 8);
    },
  );
