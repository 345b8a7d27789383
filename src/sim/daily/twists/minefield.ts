import type { TwistDefinition } from "../../player/hooks.ts";

export const minefield: TwistDefinition = {
  title: "Minefield",
  rule: "Rows of mines drift down the sky. Shoot a gap, or thread one.",
  threat: 0.17,
  joiners: (_world, _memory, lane) => [
    { at: 0, enemy: "mine", count: 4, spacing: 44, lane },
    { at: 5.5, enemy: "mine", count: 5, spacing: 50, lane: 4 },
  ],
};
