/** A flight as plain text, for a person who wants to know why a test failed. */
import type { GameEvent } from "../sim/internal.ts";
import type { FlightRecord, Track } from "./flight.ts";

type Line = [seconds: number, who: string, what: string];

/** A ceasefire of fewer seconds than this is left out. */
const SHORTEST_CEASEFIRE = 0.05;

const place = ({ x, y }: { x: number; y: number }): string => `(${Math.round(x)}, ${Math.round(y)})`;

function describe(event: GameEvent, track: Track): string | undefined {
  switch (event.type) {
    case "spawn":
      return `spawned at ${place(event)} in "${track.states[0]}"${track.flagged ? ", flagged" : ""}`;
    case "state":
      return `went from "${event.from}" to "${event.to}" at ${place(event)}`;
    case "branch":
      return event.path ? `ran ${event.path}` : `ran nothing in ${event.tree}`;
    case "tell":
      return event.tell === "dodge" ? "dodged" : `showed "${event.tell}"`;
    case "volley":
      return event.beat === 0 ? `fired a volley: ${event.gun}, ${event.bullets} at a time` : undefined;
    case "beam":
      return "fired a beam";
    case "attack":
      return `began the attack "${event.title}"`;
    case "kill":
      return `${track.rammed ? "was destroyed by ramming the player" : "was shot down"} at ${place(event)}`;
    case "escape":
      return event.seen ? `left the screen at ${place(event)}` : "was removed, having never come on screen";
    default:
      return undefined;
  }
}

function linesOf({ enemies, events }: FlightRecord): Line[] {
  const tracks = new Map(enemies.map((track) => [track.id, track]));
  const nameOf = (track: Track): string => {
    const twins = enemies.filter(({ kind }) => kind === track.kind);
    return twins.length > 1 ? `${track.kind} ${twins.indexOf(track) + 1}` : track.kind;
  };
  const names = new Map(enemies.map((track) => [track, nameOf(track)]));

  const happenings = events.flatMap((event): Line[] => {
    const { seconds } = event;
    if (event.type === "wave") return event.name === "placed" ? [] : [[seconds, "wave", event.name]];
    if (event.type === "struck") return [[seconds, "player", `was struck by ${event.by} at ${place(event)}`]];
    if (event.type === "bomb") return [[seconds, "player", "dropped a bomb"]];
    const track = "id" in event && tracks.get(event.id);
    const what = track && describe(event, track);
    return what ? [[seconds, names.get(track) as string, what]] : [];
  });
  const ceasefires = enemies.flatMap((track) =>
    track.heldFire
      .filter(({ from, until }) => until - from >= SHORTEST_CEASEFIRE)
      .map(
        ({ from, until, because }): Line => [
          from,
          names.get(track) as string,
          `held fire until ${until.toFixed(2)} s: ${because}`,
        ],
      ),
  );
  return [...happenings, ...ceasefires].sort(([a], [b]) => a - b);
}

export function timeline(flight: FlightRecord, warnings: string[]): string {
  const flying = flight.enemies.filter(({ fate }) => fate === "flying").length;
  const lines: Line[] = [
    ...linesOf(flight),
    [flight.seconds, "end", `${flying} of ${flight.enemies.length} still flying`],
  ];
  const width = lines.reduce((widest, [, who]) => Math.max(widest, who.length), 0);
  return [
    ...lines.map(
      ([seconds, who, what]) => `${seconds.toFixed(2).padStart(7)} s  ${who.padEnd(width)}  ${what}`,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
    .map((line) => line.replace(/\p{Cc}/gu, " "))
    .join("\n");
}
