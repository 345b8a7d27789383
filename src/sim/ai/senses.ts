import { blackboard } from "../blackboards/blackboard.ts";
import { isHiddenFrom } from "../cover.ts";
import { ticks } from "../field.ts";
import { bearing, distance } from "../math/geometry.ts";
import { lerp } from "../math/scalar.ts";
import { radians, wrapAngle } from "../math/trig.ts";
import type { Enemy, World } from "../world.ts";
import { behaviour, condition } from "./behaviour.ts";
import { degrees, px, seconds, share } from "./parameter.ts";

/** A range is left further out than it is entered, so that a player on its edge causes no flicker. */
const SLACK = 1.2;

export const ranges = blackboard({
  name: "senses",
  scope: "enemy",
  initial: { sight: 0, attackRange: 0, view: 0, aggression: 0 },
});

/** How far it sees and attacks (0 without senses), how far to each side of `aim` it sees, and its aggression. */
export const sensesOf = ranges.get;

export const senses = behaviour({
  name: "senses",
  about: "Gives an enemy its ranges. Aggression makes it commit sooner, come nearer and give up later.",
  parameters: {
    sight: px(180, "How far it sees, at middling aggression"),
    attackRange: px(120, "How near it comes to attack, at middling aggression", { min: 70 }),
    view: degrees(180, "How far to each side of its gaze it sees", { min: 10 }),
    aggression: share(0.5, "How hard it presses"),
  },
  enter(self, _world, { sight, attackRange, view, aggression }) {
    ranges.set(self, {
      sight: sight * lerp(0.75, 1.25, aggression),
      attackRange: attackRange * lerp(1.15, 0.85, aggression),
      view: radians(view),
      aggression,
    });
    return {};
  },
  update() {},
});

const within = (self: Enemy, { player }: World, range: number): boolean =>
  self.entered && player.respawnTicks === 0 && distance(self, player) <= range;

export const seesPlayer = condition({
  name: "seesPlayer",
  about: "The player is in sight range and in its field of view, and not hidden.",
  update: (self, world) =>
    within(self, world, sensesOf(self).sight) &&
    Math.abs(wrapAngle(bearing(self, world.player) - self.aim)) <= sensesOf(self).view &&
    !isHiddenFrom(self, world),
});

export const losesPlayer = condition({
  name: "losesPlayer",
  about: "The player is out of sight range.",
  update: (self, world) => !within(self, world, sensesOf(self).sight),
});

export const hidden = condition({
  name: "hidden",
  about: "The player has been in a cloud, or behind an obstacle, for a moment.",
  parameters: { doubt: seconds(0.3, "How long the player must stay hidden") },
  enter: () => ({ hiddenFor: 0 }),
  update(self, world, { doubt }, memory) {
    memory.hiddenFor = isHiddenFrom(self, world) ? memory.hiddenFor + 1 : 0;
    return memory.hiddenFor > ticks(doubt);
  },
});

export const inAttackRange = condition({
  name: "inAttackRange",
  about: "The player is in attack range.",
  update: (self, world) => within(self, world, sensesOf(self).attackRange),
});

export const outOfAttackRange = condition({
  name: "outOfAttackRange",
  about: "The player has left attack range.",
  update: (self, world) => !within(self, world, sensesOf(self).attackRange * SLACK),
});

export const tires = condition({
  name: "tires",
  about: "It has pressed on for as long as its aggression lasts.",
  parameters: { patience: seconds(2, "How long it presses on, at middling aggression") },
  update: (self, _world, { patience }) =>
    self.stateAge >= ticks(patience * lerp(0.5, 1.5, sensesOf(self).aggression)),
});
