import { sprites } from "virtual:atlas";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { livery } from "../../../sprites/livery.ts";
import { sheet } from "../../../sprites/page/sheet.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { range } from "../../sim/internal.ts";
import { LARGE } from "../../view/text/fonts.ts";
import { paintRun, type Run } from "../../view/text/runs.ts";
import { typeset } from "../../view/text/typeset.ts";
import { useSetting } from "../context.ts";
import { cutOut, recolour } from "./pixels.ts";

interface SpriteProps {
  name: string;
  /** A square's side or a box's sides, in CSS px, to fill with the largest whole zoom or to shrink into. */
  fit?: number | [width: number, height: number];
  /** Shown as a dark shape, for something not yet met or won. */
  unknown?: boolean;
  /** If not given, the one that shows a craft level and nose down. */
  frame?: number;
  /** Replaces its colours with shades of this one. */
  colour?: number;
  /** Sprites that go over it, in their own colours. */
  turret?: string[];
}

/** How far through its frames a sprite is level and nose down. */
const PORTRAIT = { headings: 1 / 4, banks: 1 / 2, sequence: 0 };

export function frameOf(name: string, index?: number): Frame | undefined {
  const sprite = sprites[name];
  return sprite?.frames[index ?? Math.floor(sprite.frames.length * PORTRAIT[sprite.pose])];
}

/** A length in the sprite's own pixels, whose size the styles or `fit` give. */
const pixels = (count: number): string => `calc(${count} * var(--pixel))`;

type CutoutProps = Pick<SpriteProps, "colour"> & { frame: Frame; left?: number; top?: number };

/** One frame of the atlas, so many of its pixels from the top left of its sprite. */
function Cutout({ frame, colour, left = 0, top = 0 }: CutoutProps): VNode {
  const [, , width, height] = frame;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    sheet.then((atlas) => {
      const image = cutOut(atlas, frame);
      if (colour !== undefined) recolour(image, colour);
      canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
    });
  }, [frame, colour]);
  const style = { left: pixels(left), top: pixels(top), width: pixels(width), height: pixels(height) };
  return <canvas ref={canvas} width={width} height={height} style={style} />;
}

export function Sprite({ name, fit, unknown, frame: index, colour, turret = [] }: SpriteProps): VNode | null {
  const frame = frameOf(name, index);
  if (!frame) return null;
  const [, , width, height, centreX, centreY] = frame;
  const guns = [`${name}-gun`, ...turret].map((each) => frameOf(each)).filter((gun) => gun !== undefined);
  const box = typeof fit === "number" ? ([fit, fit] as const) : fit;
  // A barrel can reach further down than its mount, which stays centred.
  const tallness = Math.max(height, ...guns.map((gun) => 2 * (gun[3] - gun[5])));
  const room = box && Math.min(box[0] / width, box[1] / tallness);
  return (
    <span
      class={unknown ? "sprite unknown" : "sprite"}
      style={{
        width: pixels(width),
        height: pixels(height),
        "--pixel": room && `${Math.floor(room) || room}px`,
      }}
    >
      <Cutout frame={frame} colour={colour} />
      {guns.map((gun, layer) => (
        <Cutout
          key={layer}
          frame={gun}
          colour={turret.length > 0 ? undefined : colour}
          left={centreX - gun[4]}
          top={centreY - gun[5]}
        />
      ))}
    </span>
  );
}

/** One of the player's craft, in the paint that they have chosen. */
export function Painted({ name, ...props }: SpriteProps): VNode {
  return <Sprite name={livery(name, useSetting("paint").value)} {...props} />;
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

/** What the browser sets, of a line of lettering. Its picture has a pixel to spare on each side. */
function RunCutout({ run, left, top }: { run: Run; left: number; top: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const picture = paintRun(run).canvas;
    const { width, height } = picture;
    const shown = Object.assign(canvas.current as HTMLCanvasElement, { width, height });
    shown.getContext("2d")?.drawImage(picture, 0, 0);
  }, [run]);
  return (
    <canvas
      ref={canvas}
      style={{ left: pixels(left - 1), top: pixels(top - 1), width: pixels(run.width + 2) }}
    />
  );
}

/** Large capitals and figures, in the lettering of the game's own banners. */
export function Lettering({ text }: { text: string }): VNode {
  const { stamps, width, rise, drop } = typeset(LARGE, text);
  return (
    <span class="lettering" role="img" aria-label={text} style={{ "--width": width }}>
      <span class="sprite" style={{ width: pixels(width), height: pixels(rise + LARGE.height + drop) }}>
        {stamps.map(({ frame, run, x, y }, place) =>
          run ? (
            <RunCutout key={place} run={run} left={x} top={rise + y} />
          ) : (
            <Cutout key={place} frame={frame} left={x} top={rise + y} />
          ),
        )}
      </span>
    </span>
  );
}
