/** What can be shot but does not fight, in any stage. */
import { enemy } from "../../ai/index.ts";

export const depot = enemy({
  name: "depot",
  title: "Fuel tank",
  thinks: "It holds fuel.",
  beat: "Burst one, and it takes its neighbours with it.",
  role: "scenery",
  layer: "land",
  hp: 10,
  size: [18, 18],
  points: 80,
  blast: 36,
  mind: { states: { stand: {} } },
});

export const cache = enemy({
  name: "cache",
  title: "Hidden cache",
  thinks: "It glints now and then.",
  beat: "Keep firing at the glint.",
  role: "scenery",
  layer: "land",
  hp: 30,
  size: [10, 10],
  mind: { states: { stand: {} } },
});
