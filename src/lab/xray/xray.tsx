import type { CanvasHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Enemy } from "../../sim/internal.ts";
import { useApp } from "../../ui/context.ts";
import type { InterpolatedState } from "../../view/playback.ts";
import type { Playable } from "../../view/types.ts";
import { DebugDraw } from "./debug-draw.ts";
import { drawXray } from "./draw-xray.ts";
import { createPathPredictor } from "./path-prediction.ts";

interface XrayProps extends CanvasHTMLAttributes<HTMLCanvasElement> {
  over: Playable;
  selected?(): Enemy | undefined;
}

/** An overlay canvas, redrawn after each frame of `over`. */
export function Xray({ over, selected, ...attributes }: XrayProps): VNode {
  const { view } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const predictPaths = createPathPredictor();
    let size = canvas.getBoundingClientRect();
    let last: InterpolatedState | undefined;
    function draw(state: InterpolatedState): void {
      last = state;
      if (size.width > 0)
        drawXray(new DebugDraw(canvas, size), state, predictPaths(state.world), selected?.());
    }
    // Measure only on resize: measuring in every frame would force a layout each time.
    const observer = new ResizeObserver(() => {
      size = canvas.getBoundingClientRect();
      if (last) draw(last);
    });
    observer.observe(canvas);
    over.drawn = draw;
    // Request a frame, in case playback is paused.
    view.play(over);
    return () => {
      observer.disconnect();
      over.drawn = undefined;
    };
  }, [over]);
  return <canvas ref={ref} class="xray" {...attributes} />;
}
