/** Computer players, for tests, balance and the title's demo. They are models of players, not players. */
import { check, oneOf } from "../sim/internal.ts";
import { camper, idle, sandbagger } from "./cheats.ts";
import { humanPilot, SKILLS } from "./human.ts";
import { oracle } from "./oracle.ts";
import type { OwnPilot } from "./own.ts";
import type { Pilot } from "./pilot.ts";

export type { OwnPilot, Pilot };

const MAKERS = {
  novice: (seed) => humanPilot(SKILLS.novice, seed),
  regular: (seed) => humanPilot(SKILLS.regular, seed),
  expert: (seed) => humanPilot(SKILLS.expert, seed),
  oracle,
  idle: () => idle,
  camper: () => camper(),
  sandbagger: (seed) => sandbagger(humanPilot(SKILLS.expert, seed)),
} satisfies Record<string, (seed: number) => Pilot>;

export type PilotName = keyof typeof MAKERS;
export const PILOTS = Object.keys(MAKERS) as PilotName[];

export const isPilotName = (name: unknown): name is PilotName => PILOTS.includes(name as PilotName);

/** Makes one of the game's pilots, or one of `own`, for one flight. */
export function createPilot(
  name: PilotName | (string & {}),
  seed: number,
  own: readonly OwnPilot[] = [],
): Pilot {
  check("pilot", oneOf([...PILOTS, ...own.map((each) => each.name)]), name);
  return own.find((each) => each.name === name)?.create(seed) ?? MAKERS[name as PilotName](seed);
}
