import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { gunDamage } from "./shared.ts";

const LAMP_RADIUS = 140;

export const blackout: TwistDefinition = {
  title: "Blackout",
  rule: "You see, and shoot, only as far as your lamp. Get close.",
  threat: 0.29,
  fired: gunDamage(1.5),
  update({ shots, player }) {
    retain(shots, (shot) => distance(shot, player) < LAMP_RADIUS);
  },
  marks: () => [{ type: "lamp", radius: LAMP_RADIUS }],
};
