import { minds } from "../../../ai/index.ts";
import { wingmate } from "../../enemies/thinkers/squad.ts";

/** Warden leads one squad through both attacks: the habits are the boss's, and each attack has the states. */
export const command = minds.leader({ wingmate: wingmate.name, escorts: [4, 6] });
