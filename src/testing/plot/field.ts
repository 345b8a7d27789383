/** One field of a plot: the paths, shots and hits of a flight, or of one wave of it. */
import { clamp, HEIGHT, LANES, laneX, onField, type Point, range, WIDTH } from "../../sim/internal.ts";
import type { Flight, Track } from "../flight.ts";
import * as marks from "./marks.ts";
import { element, stroke } from "./svg.ts";

const { INK } = marks;

export type Scene = Pick<Flight, "enemies" | "player" | "hits">;

/** With more enemies than this, the names of their states would bury the paths. */
const MAX_LABELLED = 4;
export const LABEL_SIZE = 7.5;
/** A character's width in a monospaced font, as a share of its size. */
export const CHARACTER = 0.6;

const stateChanges = ({ path }: Track): Track["path"] =>
  path.filter((sample, index) => index > 0 && sample.state !== path[index - 1]?.state && onField(sample));

export const showsStates = ({ enemies }: Scene): boolean =>
  enemies.length <= MAX_LABELLED && enemies.some((track) => stateChanges(track).length > 0);

export function field(scene: Scene, inkOf: (track: Track) => string): string {
  const { enemies, player, hits } = scene;
  const lanes = range(LANES).map((lane) => `M${laneX(lane + 1)} 0V${HEIGHT}`);
  const end = player.at(-1);
  // An inner <svg> clips what it holds.
  return element(
    "svg",
    { width: WIDTH, height: HEIGHT, "font-size": LABEL_SIZE },
    element("rect", { width: WIDTH, height: HEIGHT, rx: 4, fill: INK.field }),
    stroke(lanes.join(""), INK.grid, 0.5),
    marks.bulletMarks(enemies.flatMap(({ volleys }) => volleys)),
    marks.trail(player, INK.player, 0.4),
    ...enemies.map((track) => marks.trail(track.path, inkOf(track), 0.9) + ending(track, inkOf(track))),
    ...hits.map(marks.hitMark),
    end ? marks.planeMark(end) : "",
    ...(showsStates(scene) ? states(enemies, inkOf) : []),
  );
}

/** A cross where it was shot down, or else an arrow where it was last wholly in sight. */
function ending({ path, fate }: Track, colour: string): string {
  const end = path.at(-1);
  if (end && fate === "killed") return marks.killMark(end, colour);
  const seen = path.slice(0, path.findLastIndex((sample) => onField(sample, -6)) + 1);
  const last = seen.at(-1);
  const before = last && seen.findLast(({ x, y }) => Math.hypot(x - last.x, y - last.y) > 1);
  return last ? marks.arrowMark(before ?? { x: last.x, y: last.y - 1 }, last, colour) : "";
}

/** Rings where states begin, each with its name unless that would cover another. */
function states(enemies: Track[], inkOf: (track: Track) => string): string[] {
  const taken: (Point & { width: number })[] = [];
  const names: string[] = [];
  const rings = enemies.flatMap((track) =>
    stateChanges(track).map((change) => {
      const width = change.state.length * LABEL_SIZE * CHARACTER;
      const y = clamp(change.y + 2.5, LABEL_SIZE, HEIGHT - 3);
      const x = [change.x + 5, change.x - 5 - width].find(
        (left) =>
          left > 0 &&
          left + width < WIDTH &&
          taken.every(
            (box) =>
              Math.abs(box.y - y) > LABEL_SIZE || left > box.x + box.width + 3 || left + width + 3 < box.x,
          ),
      );
      if (x !== undefined) {
        taken.push({ x, y, width });
        names.push(marks.label(change.state, { x, y }, INK.text));
      }
      return marks.stateMark(change, inkOf(track));
    }),
  );
  return [...rings, ...names];
}
