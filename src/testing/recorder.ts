import {
  type Bullet,
  distance,
  type Enemy,
  type GameEvent,
  length,
  perTick,
  TICKS_PER_SECOND,
  type World,
} from "../sim/internal.ts";
import type { FlightRecord, Track, Volley } from "./flight.ts";
import { watchGuns } from "./held-fire.ts";
import { RecordedTrack } from "./track.ts";

export interface Recorder {
  /** Takes note of the world as it stands. Call it after every tick. */
  record(): void;
  flight: FlightRecord;
}

type VolleyEvent = GameEvent & { type: "volley" };

const isRamOf =
  ({ id }: Pick<Enemy, "id">) =>
  (event: GameEvent): boolean =>
    event.type === "ram" && event.id === id;

/** `givenName` turns a kind's name in the world into the name that the flight reports. */
export function createRecorder(world: World, givenName: (kind: string) => string): Recorder {
  const tracks = new Map<number, Track>();
  /** Bullets from earlier ticks, and those already put down to a volley: two guns can fire from one spot in one tick. */
  let claimed: Bullet[] = [];
  const flight = new RecordedFlight(world);
  const noteGuns = watchGuns(world);
  let present: Enemy[] = [];

  function trackOf({ id, kind }: Pick<Enemy, "id" | "kind">): Track {
    const known = tracks.get(id);
    if (known) return known;
    const track = new RecordedTrack(id, givenName(kind));
    tracks.set(id, track);
    flight.enemies.push(track);
    return track;
  }

  function bulletsOf({ kind, x, y, bullets }: VolleyEvent): Volley["bullets"] {
    // A new bullet has flown for one tick, so stepping it back finds where it started: at or near its enemy.
    const offset = (each: Bullet): number =>
      Math.round(length(each.x - each.vx - x, each.y - each.vy - y) * 1e3);
    const fired = world.bullets
      .filter((each) => each.by === kind && !claimed.includes(each))
      .sort((a, b) => offset(a) - offset(b))
      .slice(0, bullets);
    claimed.push(...fired);
    return fired.map(({ vx, vy }) => ({
      degrees: (Math.atan2(vy, vx) * 180) / Math.PI,
      speed: length(vx, vy) * TICKS_PER_SECOND,
    }));
  }

  function noteVolley(track: Track, event: VolleyEvent, seconds: number): void {
    const { id, x, y, gun, beat, gap } = event;
    if (gap !== null && beat === 0) track.delays.push(perTick(gap));
    const volley = { seconds, id, x, y, gun, beat, bullets: bulletsOf(event) };
    track.volleys.push(volley);
    flight.shots.push(volley);
  }

  function withGivenNames(event: GameEvent): GameEvent {
    if (event.type === "struck") return { ...event, by: givenName(event.by) };
    return "kind" in event ? { ...event, kind: givenName(event.kind) } : event;
  }

  function note(event: GameEvent, seconds: number): void {
    flight.events.push({ ...withGivenNames(event), seconds });
    if (event.type === "struck") {
      flight.hits.push({ seconds, x: event.x, y: event.y, by: givenName(event.by) });
      return;
    }
    if (!("id" in event)) return;
    const track = trackOf(event);
    if (event.type === "kill")
      Object.assign(track, { fate: "killed", rammed: world.events.some(isRamOf(event)) });
    if (event.type === "escape") track.fate = "escaped";
    if (event.type === "tell") track.tells.push(event.tell);
    if (event.type === "state") track.states.push(...(track.states.length ? [] : [event.from]), event.to);
    if (event.type === "volley") noteVolley(track, event, seconds);
  }

  function record(): void {
    const seconds = perTick(world.tick);
    flight.seconds = seconds;
    flight.player.push({ seconds, x: world.player.x, y: world.player.y });
    for (const event of world.events) note(event, seconds);
    claimed = [...world.bullets];
    for (const enemy of world.enemies) {
      const track = trackOf(enemy);
      follow(track, enemy, world);
      noteGuns(track, enemy);
    }
    // A behaviour may remove its enemy with no event, as a parked jet does when it becomes an aircraft.
    for (const { id } of present) {
      const track = tracks.get(id) as Track;
      if (track.fate === "flying" && track.path.at(-1)?.seconds !== seconds) track.fate = "escaped";
    }
    present = [...world.enemies];
  }

  return { record, flight };
}

function follow(track: Track, enemy: Enemy, world: World): void {
  const { x, y, hp, state } = enemy;
  const speed = length(enemy.vx, enemy.vy) * TICKS_PER_SECOND;
  const away = distance(enemy, world.player);
  if (track.states.length === 0) track.states.push(state);
  track.path.push({ seconds: perTick(world.tick), x, y, hp, state, speed, distance: away });
  track.flagged = enemy.flagged;
  track.drift = x - enemy.route.x;
  track.topSpeed = Math.max(track.topSpeed, speed);
  track.closest = Math.min(track.closest, away);
  track.lifetime = perTick(enemy.age);
}

/** Its getters are on the prototype, so printing, copying or comparing a flight never throws. */
class RecordedFlight implements FlightRecord {
  world: World;
  seconds = 0;
  player: FlightRecord["player"] = [];
  enemies: Track[] = [];
  shots: Volley[] = [];
  hits: FlightRecord["hits"] = [];
  events: FlightRecord["events"] = [];

  constructor(world: World) {
    this.world = world;
  }

  enemy(kind?: string): Track {
    return this.#first(kind ?? "enemy", (track) => !kind || track.kind === kind);
  }

  get flagged(): Track {
    return this.#first("flagged enemy", (track) => track.flagged);
  }

  get unflagged(): Track {
    return this.#first("unflagged enemy", (track) => !track.flagged);
  }

  #first(what: string, matches: (track: Track) => boolean): Track {
    const track = this.enemies.find(matches);
    if (track) return track;
    const kinds = [...new Set(this.enemies.map(({ kind }) => kind))].join(", ");
    throw new RangeError(`No ${what} spawned in this flight, which had ${kinds || "no enemies"}`);
  }
}
