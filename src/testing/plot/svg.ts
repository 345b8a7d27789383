import type { Point } from "../../sim/internal.ts";

type Attributes = Record<string, string | number>;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Users' text stays text. XML has no way to write a control character at all. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? tenths(value) : escaped(value)}"`,
  );
  const content = children.filter(Boolean).join("\n");
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

export const text = (words: string, attributes: Attributes): string =>
  element("text", attributes, escaped(words));

export const spot = ({ x, y }: Point): string => `${tenths(x)} ${tenths(y)}`;

export const moved = (to: Point, ...children: string[]): string =>
  element("g", { transform: `translate(${spot(to)})` }, ...children);

/** A line through points, as path data. */
export const through = (points: Point[]): string => `M${points.map(spot).join(" ")}`;

/** Path data that a round line cap turns into a dot at each point. */
export const dots = (points: Point[]): string => points.map((point) => `M${spot(point)}h0`).join("");

export const stroke = (data: string, colour: string, width: number, opacity = 1): string =>
  data && element("path", { d: data, fill: "none", stroke: colour, "stroke-width": width, opacity });
