import type { CanvasHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Enemy } from "../../sim/world.ts";
import { useApp } from "../../ui/context.ts";
import type { Moment } from "../../view/playback.ts";
import type { Show } from "../../view/types.ts";
import { createForecaster } from "./forecast.ts";
import { paint } from "./paint.ts";
import { Pen } from "./pen.ts";

interface XrayProps extends CanvasHTMLAttributes<HTMLCanvasElement> {
  over: Show;
  subject?(): Enemy | undefined;
}

/** A canvas over the field, drawn after each frame of a show. */
export function Xray({ over, subject, ...attributes }: XrayProps): VNode {
  const { view } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const forecast = createForecaster();
    let size = canvas.getBoundingClientRect();
    let last: Moment | undefined;
    function draw(moment: Moment): void {
      last = moment;
      if (size.width > 0) paint(new Pen(canvas, size), moment, forecast(moment.world), subject?.());
    }
    // Measuring in every frame would make the browser lay the page out in every frame.
    const observer = new ResizeObserver(() => {
      size = canvas.getBoundingClientRect();
      if (last) draw(last);
    });
    observer.observe(canvas);
    over.drawn = draw;
    // A picture that is held still is drawn once more.
    view.show(over);
    return () => {
      observer.disconnect();
      over.drawn = undefined;
    };
  }, [over]);
  return <canvas ref={ref} class="xray" {...attributes} />;
}
