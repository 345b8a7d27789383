import { enemy, minds, moves, traits } from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";

export const bulwark = enemy({
  // Translators: A plane that shields others.
  name: "bulwark",
  thinks: "Holds a shield between you and its allies. It is heavy, and slow to turn back.",
  beat: "Draw it to one side, then dash to an ally on the other.",
  hp: [26, 40],
  size: [36, 22],
  points: 600,
  stay: 16,
  mind: minds.shieldBearer({
    guard: [moves.cover({ speed: [38, 54] }), traits.shield({ radius: 36 })],
    exposed: [moves.sway({ depth: 130, swing: 20, speed: 30 })],
    habits: [moves.inertia({ acceleration: [70, 110] })],
    outflanked: outwitting("outflanked", "Outflanked", 0.6),
  }),
});
