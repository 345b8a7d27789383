import { kindOf } from "../../enemies/registry.ts";
import { onField, perTick, WIDTH } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { best } from "../../math/lists.ts";
import { sideOf } from "../../math/scalar.ts";
import type { Enemy, World } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { perSecond, px, pxPerSecond } from "../parameter.ts";
import { EDGE, flyTo, inReach } from "../steering.ts";
import { showTell } from "../tell.ts";

/** The name of the state in which a medic takes patients. */
export const TENDING = "tend";

/** How far from a patient's side a medic works, in px. */
export const BEDSIDE = 26;

export const isMedic = (enemy: Enemy): boolean => enemy.state === TENDING && enemy.hp > 0;

/** The ally on screen that has lost the greatest share of its health. */
export const mostWounded = (self: Enemy, { enemies }: World): Enemy | undefined =>
  best(enemies, (other) => {
    const wounded = other !== self && other.hp > 0 && other.hp < other.maxHp && onField(other);
    const { role } = kindOf(other.kind);
    return wounded && role !== "obstacle" && role !== "part"
      ? -other.hp / other.maxHp
      : Number.NEGATIVE_INFINITY;
  });

export const heal = behaviour({
  name: "heal",
  about: "Flies alongside the most damaged ally and repairs it with a beam.",
  parameters: {
    speed: pxPerSecond(70, "Speed"),
    beam: px(60, "How far past the patient's side the beam reaches", { min: 30, max: 200 }),
    repair: perSecond(8, "Health restored a second", { max: 40 }),
  },
  update(self, world, { speed, beam, repair }) {
    const patient = mostWounded(self, world);
    if (!patient) {
      flyTo(self, inReach(self.route.x, 56), speed);
      return;
    }
    // It keeps beside the patient, never behind: the player must be able to shoot it.
    const { halfWidth } = kindOf(patient.kind);
    const gap = halfWidth + BEDSIDE;
    const near = sideOf(self.x - patient.x);
    const side = Math.abs(patient.x + near * gap - WIDTH / 2) > WIDTH / 2 - EDGE ? -near : near;
    flyTo(self, inReach(patient.x + side * gap, patient.y - 8), speed);
    if (!self.entered || distance(self, patient) > halfWidth + beam) return;
    patient.hp = Math.min(patient.maxHp, patient.hp + perTick(repair));
    self.target = { x: patient.x, y: patient.y };
    showTell(self, world, "repair", 0.03);
  },
  exit(self) {
    self.tell = null;
  },
});
