/** "Copy as test": generates a Vitest file that flies the scene and asserts what each enemy did. */
import { type Input, type Point, ticks } from "../../sim/internal.ts";
import type { EnemySample, Track } from "../../testing/flight.ts";
import { runFlight as fly } from "../../testing/run.ts";
import { IDLE_INPUT } from "../sandbox/idle-input.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { BURSTS, isFiring, type Scene } from "../sandbox/scene.ts";
import { waveText } from "./wave-io.ts";

const WAYPOINTS_PER_SECOND = 2;
/** How long the test continues after the last formation spawns. */
const EXTRA_SECONDS = 15;
const MAX_TRACKS = 12;
/** When an enemy's position is checked, as fractions of its lifetime. */
const CHECKPOINTS = [0.3, 0.6, 0.9];

const FIRE: Record<Scene["guns"], string> = {
  on: "true",
  off: "false",
  bursts: `(seconds) => seconds % ${BURSTS.everySeconds} > ${BURSTS.fromSeconds}`,
};

const json = JSON.stringify;
const rounded = (value: number, positions: number): number => Number(value.toFixed(positions));

/** The plane's route: first the recorded inputs, then the scene's pilot. */
function routeOf(scene: Scene, inputs: readonly Input[]): [x: number, y: number][] {
  const sandbox = createSandbox(scene, () => IDLE_INPUT);
  sandbox.load(scene, [...inputs]);
  const seconds = Math.max(0, ...scene.wave.squadrons.map(({ at }) => at)) + EXTRA_SECONDS;
  const route: [number, number][] = [];
  for (let waypoint = 0; waypoint <= seconds * WAYPOINTS_PER_SECOND && !sandbox.ended; waypoint++) {
    sandbox.seek(ticks(waypoint / WAYPOINTS_PER_SECOND));
    route.push([Math.round(sandbox.buffer.world.player.x), Math.round(sandbox.buffer.world.player.y)]);
  }
  return route;
}

const nameOf = ({ flagged, kind }: Track): string => (flagged ? `flagged ${kind}` : kind);

function testOf(track: Track, index: number): string {
  const { path, states, tells, volleys, fate } = track;
  const positions = CHECKPOINTS.flatMap((share) => {
    const { seconds, x, y } = path[Math.floor(share * path.length)] as EnemySample;
    const sample = `enemy.at(${rounded(seconds, 3)})`;
    return [`${sample}.x).toBeCloseTo(${rounded(x, 1)}, 0`, `${sample}.y).toBeCloseTo(${rounded(y, 1)}, 0`];
  });
  const last = volleys.at(-1);
  const bullet = last?.bullets.at(-1);
  const checks = [
    `enemy.states).toEqual(${json(states)}`,
    `enemy.tells).toEqual(${json(tells)}`,
    ...positions,
    `enemy.volleys.map(({ bullets }) => bullets.length)).toEqual(${json(volleys.map(({ bullets }) => bullets.length))}`,
    last && `enemy.volleys.at(-1).seconds).toBeCloseTo(${rounded(last.seconds, 3)}`,
    bullet && `enemy.volleys.at(-1).bullets.at(-1).degrees).toBeCloseTo(${rounded(bullet.degrees, 1)}, 0`,
    bullet && `enemy.volleys.at(-1).bullets.at(-1).speed).toBeCloseTo(${rounded(bullet.speed, 1)}, 0`,
    `enemy.fate).toBe("${fate}"`,
  ];
  return `
test("the ${nameOf(track)} thinks, flies and fires as it did in the lab", () => {
  const enemy = flight.enemies[${index}];
${checks.flatMap((check) => (check ? `  expect(${check});\n` : [])).join("")}});
`;
}

export function testFile(scene: Scene, inputs: readonly Input[]): string {
  const { wave, seed, threat, adaptive, guns } = scene;
  const route = routeOf(scene, inputs);
  const seconds = (route.length - 1) / WAYPOINTS_PER_SECOND;
  function player(time: number): Point {
    const [x, y] = route[Math.floor(time * WAYPOINTS_PER_SECOND)] as [number, number];
    return { x, y };
  }
  const { enemies } = fly(wave, {
    seed,
    threat,
    adaptive,
    seconds,
    player,
    fire: (time) => isFiring(guns, ticks(time)),
  });
  // Test the longest-lived enemy of each kind. Flagged enemies count as a separate kind.
  const longest = new Map<string, Track>();
  for (const track of enemies) {
    if (track.path.length > (longest.get(nameOf(track))?.path.length ?? 0)) longest.set(nameOf(track), track);
  }
  const tests = [...longest.values()]
    .slice(0, MAX_TRACKS)
    .map((track) => testOf(track, enemies.indexOf(track)));

  return `import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const wave = ${waveText(wave)};

// Where the player is, every ${1 / WAYPOINTS_PER_SECOND} s.
const route = ${json(route).replace(/(\[\d+,\d+\],?){1,10}/g, "\n  $&")};

const flight = fly(wave, {
  seed: ${seed},
  threat: ${threat},
  adaptive: ${adaptive},
  seconds: ${seconds},
  fire: ${FIRE[guns]},
  player(seconds) {
    const [x, y] = route[Math.floor(seconds * ${WAYPOINTS_PER_SECOND})];
    return { x, y };
  },
});

test("every enemy comes", () => {
  expect(flight.enemies).toHaveLength(${enemies.length});
});
${tests.join("")}`;
}
