/** Scores and waves to keep in a save. */
import { scoreOf } from "../../src/career/boards.ts";
import { checkpointOf, createWorld } from "../../src/sim/internal.ts";

export const score = (points, options = {}) =>
  scoreOf(
    { ...checkpointOf(createWorld({ seed: 1, level: "normal", ...options })), score: points },
    { speed: 1, startedAt: points },
    "ABC",
  );

/** Three years of ten Daily scores a day, and 200 waves. */
export function threeYears() {
  const daily = score(1, { mode: "daily", seed: 20270101 });
  const scores = Array.from({ length: 3 * 365 * 10 }, (_, index) => {
    const at = Date.UTC(2027, 0, 1 + Math.floor(index / 10), index % 10);
    const date = new Date(at).toISOString().slice(0, 10);
    return { ...daily, date, seed: Number(date.replaceAll("-", "")), points: 1e6 - index, at };
  });
  const waves = Array.from({ length: 200 }, (_, index) => ({
    name: `wave ${index}`,
    squadrons: Array.from({ length: 20 }, (_, at) => ({ at, enemy: "scout", spacing: index })),
  }));
  return { scores, waves };
}
