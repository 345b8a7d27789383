/** Enemies with a mind to outwit. Each keeps its guard up until it is outwitted, and then carries a bounty. */

export { bulwark } from "./bulwark.ts";
export { dodger } from "./dodger.ts";
export { hunter } from "./hunter.ts";
export { medic, raider } from "./medic.ts";
export { scarab } from "./scarab.ts";
export { leader, wingmate } from "./squad.ts";
export { stalker } from "./stalker.ts";
export { starling } from "./starling.ts";
