import { bodyOf, isBoss } from "../../enemies/roles.ts";
import { onField, perTick, WIDTH } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { distance } from "../../math/geometry.ts";
import { best } from "../../math/lists.ts";
import { sideOf } from "../../math/scalar.ts";
import type { Enemy, Slot, World } from "../../world.ts";
import { type Behaviour, behaviour } from "../behaviour.ts";
import { leavesOf } from "../inspect.ts";
import { isActive, type LabelledNode, LEAVE, stateOf } from "../mind.ts";
import { perSecond, px, pxPerSecond, share } from "../parameter.ts";
import { EDGE, flyTo, inReach } from "../steering.ts";
import { showTell } from "../tell.ts";

/** How far from a patient's side a medic works, in px. */
export const HEALING_GAP = 26;

/** Whether an enemy is running a behaviour that heals, and is staying. */
export function isMedic(enemy: Enemy, world: World): boolean {
  const { mind } = bodyOf(kindIn(world, enemy.kind), enemy);
  const heals = (nodes: LabelledNode<Behaviour>[], slots: Slot[]): boolean =>
    nodes.some((node, index) => {
      const slot = slots[index];
      const running =
        node.children && slot ? leavesOf({ node, slot }).some((leaf) => leaf.node.heals) : node.heals;
      return running && isActive(node, enemy);
    });
  // One that is being spawned has no state until its parts and escorts have begun theirs.
  const staying = enemy.hp > 0 && enemy.state !== LEAVE && enemy.state !== "";
  return staying && (heals(stateOf(mind, enemy).does, enemy.actions) || heals(mind.habits, enemy.habits));
}

/** The ally on screen that has lost the greatest share of its health, of those that `counts` allows. */
export const mostWounded = (
  self: Enemy,
  world: World,
  counts: (ally: Enemy) => boolean = () => true,
): Enemy | undefined =>
  best(world.enemies, (other) => {
    const wounded = other !== self && other.hp > 0 && other.hp < other.maxHp && onField(other);
    const { role } = kindIn(world, other.kind);
    return wounded && role !== "obstacle" && role !== "part" && role !== "scenery" && counts(other)
      ? -other.hp / other.maxHp
      : Number.NEGATIVE_INFINITY;
  });

export const heal = behaviour({
  name: "heal",
  about: "Flies alongside the most damaged ally and repairs it with a beam.",
  heals: true,
  parameters: {
    speed: pxPerSecond(70, "Speed"),
    beam: px(60, "How far past the patient's side the beam reaches", { min: 30, max: 200 }),
    depth: px(56, "How far down the screen it waits, and works if it can", { min: 30, max: 300 }),
    repair: perSecond(8, "Health restored a second", { max: 40 }),
    triage: share(1, "It takes on an ally only at or under this share of health, and a boss at any"),
    bossShare: share(1, "The share of that rate at which it repairs a boss"),
  },
  enter: () => ({ patient: 0 }),
  update(self, world, { speed, beam, depth, repair, triage, bossShare }, memory) {
    const isUrgent = ({ id, kind, hp, maxHp }: Enemy): boolean =>
      id === memory.patient || hp <= maxHp * triage || isBoss(kindIn(world, kind));
    // Two medics that mended each other could never be shot down.
    const patient = mostWounded(self, world, (ally) => isUrgent(ally) && !isMedic(ally, world));
    memory.patient = patient?.id ?? 0;
    if (!patient) {
      flyTo(self, inReach(self.route.x, depth), speed);
      return;
    }
    // It keeps beside the patient, never behind: the player must be able to shoot it.
    const { halfWidth } = bodyOf(kindIn(world, patient.kind), patient);
    const gap = halfWidth + HEALING_GAP;
    const near = sideOf(self.x - patient.x);
    const side = Math.abs(patient.x + near * gap - WIDTH / 2) > WIDTH / 2 - EDGE ? -near : near;
    flyTo(
      self,
      inReach(patient.x + side * gap, Math.max(patient.y - 8, Math.min(depth, patient.y + HEALING_GAP))),
      speed,
    );
    if (!self.entered || distance(self, patient) > halfWidth + beam) return;
    const rate = isBoss(kindIn(world, patient.kind)) ? repair * bossShare : repair;
    patient.hp = Math.min(patient.maxHp, patient.hp + perTick(rate));
    if (patient.hp === patient.maxHp) memory.patient = 0;
    self.target = { x: patient.x, y: patient.y };
    showTell(self, world, "repair", 0.03);
  },
  exit(self) {
    self.tell = null;
  },
});
