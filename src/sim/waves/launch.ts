/** Turns a wave into arrivals, and arrivals into enemies. */

import { LEAVE } from "../ai/mind.ts";
import { atSkill } from "../ai/parameter.ts";
import { lineupThreat } from "../director/lineup.ts";
import { isGrounded } from "../enemies/roles.ts";
import { spawn } from "../enemies/spawn.ts";
import { HEIGHT, ticks, WIDTH } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { range, retain } from "../math/lists.ts";
import { type Rng, random } from "../math/random.ts";
import { clamp, sideOf } from "../math/scalar.ts";
import { DOWN, UP } from "../math/trig.ts";
import { beginPlace } from "../set-pieces/begin.ts";
import { openGoal } from "../set-pieces/goals.ts";
import { isInReach, land, putOnGround } from "../set-pieces/ground-units.ts";
import type { Arrival, Point, World } from "../world.ts";
import { type Place, placesOf, slotsOf } from "./formations.ts";
import { comesAt, type Squadron, type Wave } from "./wave.ts";

/** How long an arrival near the player is announced: one from behind, or from a side below this height. */
const UNANNOUNCED_DEPTH = 180;
const WARNING_TICKS = ticks(1.2);
/** A row that enters from a side keeps between these heights. */
const SIDE_ENTRY = { top: 30, bottom: HEIGHT - 30 };
/** What a squadron that holds is allowed for flying in and assembling, in seconds. */
const ASSEMBLY_SECONDS = 4;

/** `rng` picks the chasers. It is the wave's own, so that one seed gives every player the same wave. */
export function launchWave(world: World, { name, place, squadrons }: Wave, rng: Rng, mirrored = false): void {
  const { arrivals } = world.progress;
  const threat = lineupThreat(world);
  const earlier = arrivals.length;
  beginPlace(world, place);
  for (const squadron of squadrons) {
    if (comesAt(squadron, world.level, threat)) schedule(world, squadron, rng, mirrored);
  }
  for (const goal of place?.goals ?? []) openGoal(world, goal, arrivals.slice(earlier));
  world.events.push({ type: "wave", name });
}

function chooseChasers(
  { count = 1, chasers = 0, chaserShare }: Squadron,
  threat: number,
  rng: Rng,
): number[] {
  const wanted = Math.round(chaserShare ? atSkill(chaserShare, threat) * count : atSkill(chasers, threat));
  const left = range(count);
  return range(Math.min(wanted, count)).flatMap(() => left.splice(Math.floor(random(rng) * left.length), 1));
}

/** Where one of a squadron starts, `outside` px off the screen, and the way that it sets out. */
function entryOf(
  { fromSide, behind }: Pick<Squadron, "fromSide" | "behind">,
  { x, back, axis }: Place,
  side: number,
  outside: number,
): Point & { heading: number } {
  const away = outside + back;
  if (fromSide === undefined)
    return behind ? { x, y: HEIGHT + away, heading: UP } : { x, y: -away, heading: DOWN };
  const y = clamp(fromSide + side * (x - axis), SIDE_ENTRY.top, SIDE_ENTRY.bottom);
  return side > 0 ? { x: -away, y, heading: 0 } : { x: WIDTH + away, y, heading: 2 * DOWN };
}

function schedule(world: World, squadron: Squadron, rng: Rng, mirrored: boolean): void {
  const { enemy, path = squadron.via ? "spline" : "straight", via = [], cargo = null, tune = {} } = squadron;
  const kind = kindIn(world, enemy);
  const places = placesOf(squadron);
  const chasers = chooseChasers(squadron, lineupThreat(world), rng);
  const behind = squadron.behind === true && kind.layer === "air";
  const outside = isGrounded(kind) ? 0 : (squadron.fromSide ? kind.halfWidth : kind.halfHeight) + 6;
  const squad = world.nextId++;
  const flip = mirrored ? -1 : 1;
  const mirror = (x: number): number => WIDTH / 2 + flip * (x - WIDTH / 2);
  const { fromSide, hold, dives = 0 } = squadron;
  const slots = hold === undefined ? [] : slotsOf(squadron);
  const lastDelay = places.at(-1)?.delay ?? 0;

  const arrivals = places.flatMap((place, rank) => {
    const side = flip * sideOf(WIDTH / 2 - place.axis);
    const start = { ...place, x: mirror(place.x), axis: mirror(place.axis) };
    const { x, y, heading } = entryOf({ fromSide, behind }, start, side, outside);
    const slot = slots[rank];
    const wait = ASSEMBLY_SECONDS + lastDelay - place.delay + (hold ?? 0) + dives * places.length;
    const points = via.map(([inwards, down]) => ({ x: side * inwards, y: behind ? -down : down }));
    const arrival: Arrival = {
      tick:
        world.tick +
        ticks(squadron.at + place.delay) +
        (behind || (fromSide ?? 0) > UNANNOUNCED_DEPTH ? WARNING_TICKS : 0),
      announced: false,
      kind: enemy,
      x,
      y,
      route: {
        x: start.x,
        y,
        heading,
        path,
        side,
        rank,
        via: path === "spline" ? [{ x: 0, y: 0 }, ...points] : [],
        hold: slot ? { x: mirror(slot.x), y: slot.y, seconds: hold ?? 0, dives, seatedAt: null } : null,
        extraStay: slot ? ticks(wait) : 0,
      },
      flagged: chasers.includes(rank),
      squad,
      cargo: rank === places.length - 1 ? cargo : null,
      tune,
    };
    if (!isGrounded(kind)) return arrival;
    return putOnGround(world, squadron, arrival, place.x - place.axis);
  });
  world.progress.arrivals.push(...arrivals);
  if (kind.role !== "scenery")
    world.progress.squads.push({ id: squad, size: arrivals.length, killed: 0, escaped: 0 });
}

/** While the screen is empty, a wave's clock gains this many ticks on every tick. */
const SKIPPED_TICKS = 3;

/** Killing fast brings the rest of a wave sooner. A warning is never cut short. */
export function hurryArrivals({ enemies, progress: { arrivals } }: World): void {
  if (enemies.some(({ state }) => state !== LEAVE) || arrivals.some(({ announced }) => announced)) return;
  for (const arrival of arrivals) arrival.tick -= SKIPPED_TICKS;
}

export function updateArrivals(world: World): void {
  retain(world.progress.arrivals, (arrival) => {
    arrival.announced = arrival.y > UNANNOUNCED_DEPTH && arrival.tick - world.tick <= WARNING_TICKS;
    const isDue = arrival.tick <= world.tick && isInReach(world, arrival);
    if (isDue) arrive(world, arrival);
    return !isDue;
  });
}

function arrive(world: World, arrival: Arrival): void {
  if (isGrounded(kindIn(world, arrival.kind))) land(world, arrival);
  const { phase, boss, onlyAttack } = world.progress;
  const enemy = spawn(world, arrival.kind, arrival, { ...arrival, phase: onlyAttack ?? 1 });
  if (!enemy) return;
  if (phase === "boss" && arrival.kind === boss) {
    world.bossId = enemy.id;
    world.director.bossSkill = enemy.skill;
  }
}
