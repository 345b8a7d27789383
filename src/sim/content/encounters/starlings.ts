/** Flocks: one alone, one over guns that move the player about, and one that a shield keeps. */
import { above, at, line, single, vee, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";

const flock = (count: number) => vee<KindName>({ enemy: "starling", count, spacing: 20 });

export const firstFlock = wave<KindName>("first-flock", [at(0, flock(10))]);

export const murmuration = wave<KindName>("murmuration", [
  at(0, flock(12)),
  at(3, line({ enemy: "gnat", count: 4, spacing: 60, chasers: [1, 3] })),
  at(6, above(0.4, line({ enemy: "gnat", count: 5, spacing: 48, chasers: [2, 4] }))),
]);

export const decoyFlock = wave<KindName>("decoy-flock", [
  at(0, flock(12)),
  // Going after the bomber is what lets the flock close.
  at(2, single({ enemy: "bomber", lane: 1 })),
  at(6, single({ enemy: "interceptor", lane: 7 })),
]);
