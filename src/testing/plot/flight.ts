/** A flight as a picture: one field for a wave, or a sheet with a field for each wave of a stage or campaign. */
import { HEIGHT, type Point, WIDTH } from "../../sim/internal.ts";
import type { FlightRecord, Sample, Track } from "../flight.ts";
import { labelOf } from "../track.ts";
import { CHARACTER, field, LABEL_SIZE, type Scene, showsStates } from "./field.ts";
import * as marks from "./marks.ts";
import { LINE, type Panel, page } from "./page.ts";
import { moved, stroke, text } from "./svg.ts";

const { INK, KIND_INKS } = marks;

const MARK_WIDTH = 17;

interface NamedScene extends Scene {
  name: string;
}

type Key = [name: string, mark: string];

export function plot(flight: FlightRecord, title = ""): string {
  const panels = panelsOf(flight);
  return page(
    panels.map((panel) => draw(panel, panels.length > 1)),
    title,
  );
}

/** An enemy belongs to the wave in which it spawned, even if it outlasts it. */
function panelsOf({ events, enemies, player, hits }: FlightRecord): NamedScene[] {
  const waves = events.filter((event) => event.type === "wave");
  if (waves.length < 2) return [{ name: "", enemies, player, hits }];
  return waves.map(({ name, seconds: from }, index) => {
    const until = waves[index + 1]?.seconds ?? Number.POSITIVE_INFINITY;
    const during = (sample?: Sample): boolean => !!sample && sample.seconds >= from && sample.seconds < until;
    return {
      name: `${name}, at ${Math.round(from)} s`,
      enemies: enemies.filter(({ path }) => during(path[0])),
      player: player.filter(during),
      hits: hits.filter(during),
    };
  });
}

function draw(panel: NamedScene, captioned: boolean): Panel {
  const kinds = [...new Set(panel.enemies.map(({ kind }) => kind))];
  const inkOf = ({ kind, flagged }: Track): string =>
    flagged ? INK.flagged : (KIND_INKS[kinds.indexOf(kind) % KIND_INKS.length] as string);
  const top = captioned ? LINE : 0;
  const caption = captioned ? text(panel.name, { y: 8, fill: INK.text, "font-size": 9.5 }) : "";
  const pen: Point = { x: 0, y: top + HEIGHT + 10 };
  const legend = keysOf(panel, inkOf).map(([name, mark]) => {
    const width = MARK_WIDTH + name.length * LABEL_SIZE * CHARACTER;
    if (pen.x + width > WIDTH) Object.assign(pen, { x: 0, y: pen.y + LINE });
    const key = moved(pen, mark, text(name, { x: MARK_WIDTH, y: 2.6, fill: INK.faint }));
    pen.x += width + 9;
    return key;
  });
  return {
    svg: [caption, moved({ x: 0, y: top }, field(panel, inkOf)), ...legend].join(""),
    height: pen.y + 3,
  };
}

/** Only the signs that this field uses. */
function keysOf(panel: NamedScene, inkOf: (track: Track) => string): Key[] {
  const { enemies, hits } = panel;
  const centre = { x: 7, y: 0 };
  const kinds = new Map(enemies.map((track) => [labelOf(track), stroke("M1 0h12", inkOf(track), 1.8)]));
  const shot = marks.bulletMarks([{ x: 1, y: 0, bullets: [{ degrees: 0, speed: 22 }] }]);
  const signs: [used: boolean, ...Key][] = [
    [true, "player", marks.planeMark(centre)],
    [true, "0.5 s", stroke("M2 0h10", INK.faint, 1.1) + stroke("M2 0h0M12 0h0", INK.faint, 2.6)],
    [enemies.some(({ volleys }) => volleys.length > 0), "bullet", shot],
    [showsStates(panel), "new state", marks.stateMark(centre, INK.faint)],
    [enemies.some(({ fate }) => fate === "killed"), "shot down", marks.killMark(centre, INK.faint)],
    [hits.length > 0, "player hit", marks.hitMark(centre)],
  ];
  return [...kinds, ...signs.filter(([used]) => used).map(([, ...key]) => key)];
}
