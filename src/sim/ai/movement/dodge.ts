import { bodyOf } from "../../enemies/roles.ts";
import { perTick, ticks, WIDTH } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { sideOf } from "../../math/scalar.ts";
import { awardBonus } from "../../player/score.ts";
import type { Enemy, Shot } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { count, perSecond, px, pxPerSecond, seconds } from "../parameter.ts";
import { EDGE } from "../steering.ts";
import { showTell } from "../tell.ts";

/** Shots this much wider than its hurtbox still worry it, in px. */
const MARGIN = 4;
const OUTWITTED_POINTS = 300;

/** How far to the enemy's right a shot will pass within `horizon` ticks. Infinite if it will not. */
function missBy(self: Enemy, shot: Shot, horizon: number): number {
  const time = (shot.y - self.y) / (self.vy - shot.vy);
  return time > 0 && time <= horizon
    ? shot.x - self.x + (shot.vx - self.vx) * time
    : Number.POSITIVE_INFINITY;
}

export const dodge = behaviour({
  name: "dodge",
  bends: true,
  about: "Predicts the player's shots, banks, then sidesteps, until it runs out of stamina.",
  parameters: {
    foresight: seconds(0.6, "How far ahead it predicts", { max: 2 }),
    warning: seconds(0.15, "How long it banks before it moves", { min: 0.05, max: 1 }),
    sidestep: px(36, "How far it moves", { max: 100 }),
    dodgeSpeed: pxPerSecond(220, "How fast it moves"),
    cooldown: seconds(0.3, "The rest between dodges", { max: 5 }),
    stamina: count(3, "How many dodges it has in it"),
    ceiling: px(0, "It does not dodge above this height"),
    recovery: perSecond(0.3, "Dodges regained a second", { max: 2 }),
  },
  enter: (_self, _world, { stamina }) => ({ stamina, side: 0, banking: 0, left: 0, rest: 0, shot: 0 }),
  update(self, world, params, memory) {
    memory.stamina = Math.min(params.stamina, memory.stamina + perTick(params.recovery));
    if (memory.banking > 0) {
      memory.banking--;
      self.bank = memory.side;
      self.target = { x: self.x + memory.side * memory.left, y: self.y };
    } else if (memory.left > 0) {
      const stride = Math.min(memory.left, perTick(params.dodgeSpeed));
      self.vx = memory.side * stride;
      self.target = { x: self.x + memory.side * memory.left, y: self.y };
      memory.left -= stride;
    } else if (memory.stamina < 1) {
      showTell(self, world, "tired", 0.1);
    } else if (memory.rest > 0) {
      memory.rest--;
    } else if (self.entered && self.y >= params.ceiling) {
      const { halfWidth } = bodyOf(kindIn(world, self.kind), self);
      const horizon = ticks(params.foresight);
      const shot = world.shots.find((each) => Math.abs(missBy(self, each, horizon)) < halfWidth + MARGIN);
      if (!shot) return;
      const away = -sideOf(missBy(self, shot, horizon));
      const room = WIDTH / 2 - Math.max(EDGE, halfWidth);
      const blocked = Math.abs(self.x + away * params.sidestep - WIDTH / 2) > room;
      memory.side = blocked ? sideOf(WIDTH / 2 - self.x) : away;
      memory.shot = shot.id;
      memory.banking = ticks(params.warning);
      memory.left = params.sidestep;
      memory.rest = ticks(params.cooldown);
      memory.stamina--;
      showTell(self, world, "dodge", params.warning + params.sidestep / params.dodgeSpeed);
    }
  },
  exit(self, world) {
    if (self.hp <= 0 && self.tell === "tired") awardBonus(world, "outwitted", OUTWITTED_POINTS, self);
  },
  inspect: (_self, _params, { stamina, left, shot }) => (left > 0 ? { stamina, dodging: shot } : { stamina }),
});
