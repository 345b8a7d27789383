/** "Copy as test": generates a Vitest file that flies the scene and asserts what each enemy did. */

import { STILL } from "../../pilots/pilot.ts";
import { type Input, perTick, ticks } from "../../sim/internal.ts";
import type { Pack } from "../../sim/tooling.ts";
import type { EnemySample, Track } from "../../testing/flight.ts";
import { writeInputs } from "../../testing/inputs.ts";
import { runFlight } from "../../testing/run.ts";
import { labelOf } from "../../testing/track.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import type { Scene } from "../sandbox/scene.ts";
import { jsonText } from "./pack-io.ts";

const STEPS_PER_LINE = 4;
/** How long the test continues after the last formation spawns. */
const EXTRA_SECONDS = 15;
const MAX_TRACKS = 12;
/** When an enemy's position is checked, as fractions of its lifetime. */
const CHECKPOINTS = [0.3, 0.6, 0.9];

const json = JSON.stringify;
const rounded = (value: number, positions: number): number => Number(value.toFixed(positions));

/** Every tick's input: first those that were recorded, then the scene's pilot's. */
function inputsOf(scene: Scene, recorded: readonly Input[]): readonly Input[] {
  const sandbox = createSandbox(scene, { playerInput: () => STILL });
  sandbox.load(scene, [...recorded]);
  const last = Math.max(0, ...scene.wave.squadrons.map(({ at }) => at));
  sandbox.seek(Math.max(recorded.length, ticks(last + EXTRA_SECONDS)));
  return sandbox.buffer.inputs;
}

/** The ticks at which the guns start firing, stop, start again and so on. */
const triggerOf = (inputs: readonly Input[]): number[] =>
  inputs.flatMap(({ fire }, tick) => (fire === (inputs[tick - 1]?.fire ?? false) ? [] : tick));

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
test("the ${labelOf(track)} thinks, flies and fires as it did in the lab", () => {
  const enemy = flight.enemies[${index}];
${checks.flatMap((check) => (check ? `  expect(${check});\n` : [])).join("")}});
`;
}

/** `pack` has the enemies that are the player's own. */
export function testFile(
  scene: Scene,
  recorded: readonly Input[],
  { enemies: own, patterns }: Partial<Pack> = {},
): string {
  const { wave, mortal = false, content, flight } = scene;
  const { seed, threat, adaptive, lasting = {} } = { ...scene, ...flight?.world };
  const start = {
    player: flight?.player,
    guns: flight?.guns,
    lasting: Object.keys(lasting).length > 0 ? lasting : undefined,
  };
  const startLines = Object.entries(start).flatMap(([name, value]) =>
    value ? `\n  ${name}: ${json(value)},` : [],
  );
  const inputs = inputsOf(scene, recorded);
  const steps = writeInputs(inputs).join(" ");
  const trigger = triggerOf(inputs);
  const seconds = rounded(perTick(inputs.length), 3);
  const { enemies } = runFlight(wave, {
    ...{ seed, threat, adaptive, mortal, seconds, ...start },
    kinds: [...content.kinds.values()],
    inputs: steps,
    fire: (_, { tick }) => inputs[tick]?.fire ?? false,
  });
  // Test the longest-lived enemy of each kind. Flagged enemies count as a separate kind.
  const longest = new Map<string, Track>();
  for (const track of enemies) {
    if (track.path.length > (longest.get(labelOf(track))?.path.length ?? 0))
      longest.set(labelOf(track), track);
  }
  const tests = [...longest.values()]
    .slice(0, MAX_TRACKS)
    .map((track) => testOf(track, enemies.indexOf(track)));

  const hasOwn = own && own.length > 0;
  const kinds = `\nconst { kinds } = readPack(JSON.stringify(${jsonText({ name: "mine", patterns, enemies: own })}));\n`;

  return `// biome-ignore-all format: written by the AI lab
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: measured values
import { fly${hasOwn ? ", readPack" : ""} } from "softkey-squadron/testing";
import { expect, test } from "vitest";
${hasOwn ? kinds : ""}
const wave = ${jsonText(wave)};

// How the player steered and bombed, tick by tick.
const inputs = \`${steps.replace(new RegExp(`((?:\\S+ ?){1,${STEPS_PER_LINE}})`, "g"), (line) => `\n  ${line.trim()}`)}
\`;

// The ticks at which its guns start, stop, start again and so on.
const trigger = ${json(trigger)};

const flight = fly(wave, {
  seed: ${seed},
  threat: ${threat},
  adaptive: ${adaptive},
  mortal: ${mortal},
  seconds: ${seconds},${startLines.join("")}${hasOwn ? "\n  kinds," : ""}
  inputs,
  fire: (_, { tick }) => trigger.filter((at) => at <= tick).length % 2 === 1,
});

test("every enemy comes", () => {
  expect(flight.enemies).toHaveLength(${enemies.length});
});
${tests.join("")}`;
}
