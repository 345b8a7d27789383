import { at, single, type Wave, wave } from "../../ai/index.ts";

/** The rival's first, second or last duel. */
export const duelWave = (meeting: 1 | 2 | 3): Wave<"rival"> =>
  wave(`duel-${meeting}`, [
    at(0, single({ enemy: "rival", cargo: "needed", tune: { meeting, exitSpeed: 160 } })),
  ]);
