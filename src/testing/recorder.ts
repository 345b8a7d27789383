import type { GameEvent } from "../sim/events.ts";
import { perTick, TICKS_PER_SECOND } from "../sim/field.ts";
import { distance, length } from "../sim/math/geometry.ts";
import type { Enemy, World } from "../sim/world.ts";
import type { Flight, Track, Volley } from "./flight.ts";

export interface Recorder {
  /** Takes note of the world as it stands. Call it after every tick. */
  record(): void;
  flight: Flight;
}

export function createRecorder(world: World): Recorder {
  const tracks = new Map<number, Track>();
  const flight = emptyFlight(world);

  function trackOf(id: number, kind: string): Track {
    const track = tracks.get(id) ?? emptyTrack(id, kind);
    if (!tracks.has(id)) flight.enemies.push(track);
    tracks.set(id, track);
    return track;
  }

  function note(event: GameEvent, seconds: number): void {
    flight.events.push({ ...event, seconds });
    if (event.type === "struck") flight.hits.push({ seconds, x: event.x, y: event.y, by: event.by });
    if (!("id" in event)) return;
    const track = trackOf(event.id, event.kind);
    if (event.type === "kill") track.fate = "killed";
    if (event.type === "escape") track.fate = "escaped";
    if (event.type === "tell") track.tells.push(event.tell);
    if (event.type === "state") track.states.push(...(track.states.length ? [] : [event.from]), event.to);
    if (event.type === "volley") flight.shots.push(noteVolley(track, event, world));
  }

  function record(): void {
    const seconds = perTick(world.tick);
    flight.seconds = seconds;
    flight.player.push({ seconds, x: world.player.x, y: world.player.y });
    for (const event of world.events) note(event, seconds);
    for (const enemy of world.enemies) follow(trackOf(enemy.id, enemy.kind), enemy, world);
  }

  return { record, flight };
}

function follow(track: Track, enemy: Enemy, world: World): void {
  const { x, y, hp, state } = enemy;
  if (track.states.length === 0) track.states.push(state);
  track.path.push({ seconds: perTick(world.tick), x, y, hp, state });
  track.flagged = enemy.flagged;
  track.drift = x - enemy.route.x;
  track.topSpeed = Math.max(track.topSpeed, length(enemy.vx, enemy.vy) * TICKS_PER_SECOND);
  track.closest = Math.min(track.closest, distance(enemy, world.player));
  track.lifetime = perTick(enemy.age);
}

function noteVolley(track: Track, event: GameEvent & { type: "volley" }, world: World): Volley {
  const { id, x, y, gun, beat } = event;
  const seconds = perTick(world.tick);
  // A new bullet has flown for one tick, so stepping it back finds the muzzle that it left.
  const bullets = world.bullets
    .filter((bullet) => length(bullet.x - bullet.vx - x, bullet.y - bullet.vy - y) < 1e-6)
    .map(({ vx, vy }) => ({
      degrees: (Math.atan2(vy, vx) * 180) / Math.PI,
      speed: length(vx, vy) * TICKS_PER_SECOND,
    }));
  const before = track.volleys.findLast((volley) => volley.gun === gun);
  if (before && beat === 0) track.delays.push(seconds - before.seconds);
  // When two of its guns fire in one tick, the second's bullets come after the first's.
  const taken = track.volleys
    .filter((volley) => volley.seconds === seconds)
    .flatMap((volley) => volley.bullets);
  const volley = {
    seconds,
    id,
    x,
    y,
    gun,
    beat,
    bullets: bullets.slice(taken.length, taken.length + event.bullets),
  };
  track.volleys.push(volley);
  return volley;
}

const emptyTrack = (id: number, kind: string): Track => ({
  id,
  kind,
  flagged: false,
  path: [],
  states: [],
  tells: [],
  volleys: [],
  delays: [],
  drift: 0,
  topSpeed: 0,
  closest: Number.POSITIVE_INFINITY,
  lifetime: 0,
  fate: "flying",
});

function emptyFlight(world: World): Flight {
  const enemies: Track[] = [];
  function first(what: string, matches: (track: Track) => boolean): Track {
    const track = enemies.find(matches);
    if (!track) throw new Error(`No ${what} spawned in this flight`);
    return track;
  }
  const flight = {
    world,
    seconds: 0,
    player: [],
    enemies,
    enemy: (kind?: string) => first(kind ?? "enemy", (track) => !kind || track.kind === kind),
    shots: [],
    hits: [],
    events: [],
  };
  // These two are not enumerable, so that printing or copying a flight never throws.
  return Object.defineProperties(flight, {
    flagged: { get: () => first("flagged enemy", (track) => track.flagged) },
    unflagged: { get: () => first("unflagged enemy", (track) => !track.flagged) },
  }) as unknown as Flight;
}
