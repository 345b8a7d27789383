import { at, single, type Wave, wave } from "../../ai/index.ts";

/** The rival's first, second or last duel. The shield that it drops makes up for the danger that it adds to a stage. */
export const duelWave = (meeting: 1 | 2 | 3): Wave<"rival"> =>
  wave(`duel-${meeting}`, [
    at(0, single({ enemy: "rival", cargo: "shield", tune: { meeting, exitSpeed: 160 } })),
  ]);
