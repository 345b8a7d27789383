import { sprites, url } from "virtual:atlas";
import type { VNode } from "preact";
import { range } from "../../sim/math/lists.ts";
import { MEDALS } from "../../sim/names.ts";

interface SpriteProps {
  name: string;
  /** A square's side or a box's sides, in CSS px, to fill with the largest whole zoom or to shrink into. */
  fit?: number | [width: number, height: number];
  /** Shown as a dark shape, for something not yet met or won. */
  unknown?: boolean;
}

/** The frame that shows a craft level and nose down. */
const PORTRAIT = { headings: 1 / 4, banks: 1 / 2, sequence: 0 };

export function Sprite({ name, fit, unknown }: SpriteProps): VNode | null {
  const sprite = sprites[name];
  const frame = sprite?.frames[Math.floor(sprite.frames.length * PORTRAIT[sprite.pose])];
  if (!frame) return null;
  const [x, y, width, height] = frame;
  const box = typeof fit === "number" ? ([fit, fit] as const) : fit;
  const room = box && Math.min(box[0] / width, box[1] / height);
  const style = {
    width: `${width}px`,
    height: `${height}px`,
    background: `url("${url}") ${-x}px ${-y}px`,
    zoom: room && (Math.floor(room) || room),
  };
  return <span class={unknown ? "sprite unknown" : "sprite"} style={style} />;
}

/** A number, as so many icons. */
export function Sprites({ name, count }: { name: string; count: number }): VNode {
  return (
    <span class="icons" role="img" aria-label={String(count)}>
      {range(count).map((index) => (
        <Sprite key={index} name={name} fit={24} />
      ))}
    </span>
  );
}

export function Medals({ won }: { won: readonly string[] }): VNode {
  return (
    <span class="icons" role="img" aria-label={`Medals: ${won.join(", ") || "none"}`}>
      {MEDALS.map((medal) => (
        <Sprite key={medal} name={`medal-${medal}`} unknown={!won.includes(medal)} />
      ))}
    </span>
  );
}
