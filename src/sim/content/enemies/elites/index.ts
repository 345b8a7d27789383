/** A cleverer version of one mind from each stage, which only hard and ace meet. The plain one's answer does not beat it. */

export { bloodhound } from "./bloodhound.ts";
export { marshal } from "./marshal.ts";
export { prowler } from "./prowler.ts";
export { surgeon } from "./surgeon.ts";
export { trickster } from "./trickster.ts";
