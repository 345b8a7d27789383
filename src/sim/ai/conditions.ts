/** Conditions for leaving a state. Those about seeing the player are in senses.ts. */
import { ticks } from "../field.ts";
import { distance } from "../math/geometry.ts";
import { happens } from "../math/random.ts";
import { condition } from "./behaviour.ts";
import { perSecond, px, seconds, share } from "./parameter.ts";
import { parentOf } from "./steering.ts";

export const after = condition({
  name: "after",
  about: "The state has lasted this long.",
  parameters: { seconds: seconds(2, "How long the state lasts") },
  update: (self, _world, params) => self.stateAge >= ticks(params.seconds),
});

export const byChance = condition({
  name: "byChance",
  about: "Comes true at random.",
  momentary: true,
  parameters: { rate: perSecond(1, "How many times a second, on average") },
  update: (_self, world, { rate }) => happens(world, rate),
});

export const healthBelow = condition({
  name: "healthBelow",
  about: "Its health is at or under a share of the whole.",
  parameters: { threshold: share(0.5, "The share of health at which it breaks off") },
  update: (self, _world, { threshold }) => self.hp <= self.maxHp * threshold,
});

export const healthAbove = condition({
  name: "healthAbove",
  about: "Its health is over a share of the whole.",
  parameters: { recovered: share(0.9, "The share of health at which it returns") },
  update: (self, _world, { recovered }) => self.hp > self.maxHp * recovered,
});

export const playerWithin = condition({
  name: "playerWithin",
  about: "The player is this near.",
  parameters: { trigger: px(44, "How near the player must come") },
  update: (self, world, { trigger }) => distance(self, world.player) <= trigger,
});

export const arrived = condition({
  name: "arrived",
  about: "It has reached the point it was making for.",
  update: (self) => self.target !== null && distance(self, self.target) < 2,
});

export const orphaned = condition({
  name: "orphaned",
  about: "Its leader or carrier is gone.",
  update: (self, world) => self.parent !== 0 && !parentOf(self, world),
});
