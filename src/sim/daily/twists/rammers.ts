import type { TwistDefinition } from "../../player/hooks.ts";

export const rammers: TwistDefinition = {
  title: "Red Tide",
  rule: "Rank after rank of red planes comes to ram you. Keep moving.",
  threat: 0.26,
  joiners: (_world, _memory, lane) =>
    [0.5, 4, 8].map((at, rank) => ({
      at,
      enemy: "gnat",
      count: 5,
      spacing: 34,
      lane: rank === 1 ? 4 : lane,
      chaserShare: 1,
    })),
};
