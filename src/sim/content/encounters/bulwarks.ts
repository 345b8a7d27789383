/** Shield-bearers: one with two snipers to cover, one with three, and one whose wards are repaired. */
import { above, at, pincer, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";

/** It comes in from the side, and so is in place before its allies are. */
const bearer = single<KindName>({ enemy: "bulwark", fromSide: 150 });
const snipers = pincer<KindName>({ enemy: "sniper", count: 2, lane: 2, tune: { depth: 100, swing: 0 } });

export const firstShield = wave<KindName>("first-shield", [at(0, bearer), at(1.4, snipers)]);

export const shieldLine = wave<KindName>("shield-line", [
  at(0, bearer),
  at(1.4, snipers),
  at(3, single({ enemy: "patroller", lane: 4 })),
  at(6, above(0.5, pincer({ enemy: "gnat", count: 6, fromSide: 170, path: "arc" }))),
]);

export const phalanx = wave<KindName>("phalanx", [
  at(0, bearer),
  at(1.4, snipers),
  at(2.5, single({ enemy: "medic", lane: 4 })),
  at(5, above(0.55, single({ enemy: "interceptor", lane: 6 }))),
]);
