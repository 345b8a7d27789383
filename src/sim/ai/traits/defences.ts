import { blackboard } from "../../blackboards/blackboard.ts";

/** What an enemy's traits tell the player about shooting it. The view draws these. */
export const defences = blackboard({
  name: "defences",
  scope: "enemy",
  initial: {
    /** A plane that is nearer than this is inside its guard. 0 if there is no way in. */
    guardGap: 0,
    /** The radius within which it stops shots, or 0. */
    shield: 0,
    /** Shooting it down now would pay a feat. */
    bounty: false,
  },
});
