/** A bullet pattern as a picture: every bullet's path, then the sky at three moments. */
import type { Pattern } from "../../sim/ai/index.ts";
import { BULLET_RADIUS, HEIGHT, type Point, ticks, WIDTH } from "../../sim/internal.ts";
import { TRACE_SCENE, type TracedBullet, tracePattern } from "../trace-pattern.ts";
import { corners, INK, KIND_INKS, planeMark, stateMark } from "./marks.ts";
import { type Panel, page } from "./page.ts";
import { dots, element, stroke, text, through } from "./svg.ts";

type Shape = TracedBullet["shape"];

const SHAPES = Object.keys(BULLET_RADIUS) as Shape[];
const CAPTION = 13;
/** The stills are taken after these shares of the time. */
const STILLS = [0.25, 0.5, 1];

const inkOf = (shape: Shape): string => [INK.bullet, ...KIND_INKS][SHAPES.indexOf(shape)] as string;

function panel(caption: string, marks: string[], shapes: Shape[] = []): Panel {
  const sky = element(
    "svg",
    { y: CAPTION, width: WIDTH, height: HEIGHT },
    element("rect", { width: WIDTH, height: HEIGHT, rx: 4, fill: INK.field }),
    ...marks,
    stateMark(TRACE_SCENE.from, INK.text),
    planeMark(TRACE_SCENE.player),
    ...shapes.map((shape, row) => text(shape, { x: 4, y: 11 + 10 * row, fill: inkOf(shape) })),
  );
  return { svg: text(caption, { y: 8, fill: INK.text, "font-size": 9.5 }) + sky, height: CAPTION + HEIGHT };
}

export function plotPattern(pattern: Pattern, title: string, { rank = 0.5, seconds = 8 }): string {
  const trace = tracePattern(pattern, { rank, ticks: ticks(seconds) });
  const paths = new Map<number, { shape: Shape; points: Point[] }>();
  for (const bullet of trace.flat()) {
    const path = paths.get(bullet.id) ?? { shape: bullet.shape, points: [] };
    path.points.push(bullet);
    paths.set(bullet.id, path);
  }
  const pathsOf = (shape: Shape) => [...paths.values()].filter((path) => path.shape === shape);
  const shapes = SHAPES.filter((shape) => pathsOf(shape).length > 0);
  const lines = shapes.map((shape) =>
    stroke(
      pathsOf(shape)
        .map(({ points }) => through(corners(points)))
        .join(""),
      inkOf(shape),
      0.5,
      0.6,
    ),
  );
  const stills = STILLS.map((share) => {
    const bullets = trace[Math.ceil(share * trace.length) - 1] ?? [];
    const marks = shapes.map((shape) =>
      stroke(
        dots(bullets.filter((bullet) => bullet.shape === shape)),
        inkOf(shape),
        2 * BULLET_RADIUS[shape],
      ),
    );
    return panel(`${bullets.length} bullets at ${share * seconds} s`, marks);
  });
  return page(
    [panel(`the paths of ${paths.size} bullets`, lines, shapes), ...stills],
    `${title}: rank ${rank}`,
  );
}
