/** The whole game as pure rules: make a world, then step it with one input a tick. */

export { nemesisOf } from "./arms-race/nemesis.ts";
export { continueRun } from "./continue.ts";
export { createWorld } from "./create.ts";
export type { GameEvent } from "./events.ts";
export { createGame, type Game, type GameOptions } from "./game.ts";
export type { Level } from "./names.ts";
export type { WorldOptions } from "./options.ts";
export { RULES_VERSION } from "./rules-version.ts";
export { step } from "./step.ts";
export type { Squadron, Wave } from "./waves/wave.ts";
export type { Input, World } from "./world.ts";
