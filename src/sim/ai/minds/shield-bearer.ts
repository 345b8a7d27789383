/** Keeps a shield between the player and its allies. */

import { onField, ticks } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { best } from "../../math/lists.ts";
import { clamp } from "../../math/scalar.ts";
import { type Feat, payFeat } from "../../player/score.ts";
import { checkFields } from "../../validation.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { type Behaviour, behaviour, condition } from "../behaviour.ts";
import { checkFeat } from "../feats.ts";
import { LEAVE, on, type StateMachineDefinition } from "../mind.ts";
import { slowDown } from "../movement/inertia.ts";
import { px, pxPerSecond, seconds } from "../parameter.ts";
import { flyTo, inReach } from "../steering.ts";
import { showTell } from "../tell.ts";

/** It does not follow an ally below this height, where it would crowd the player. */
const LOWEST_WARD = 200;
/** Where it waits for allies. */
const WAITING_DEPTH = 150;
const SLOWING = 24;

/** The allies that it covers: aircraft that are staying, other than fodder and its own kind. */
const wardsOf = (self: Enemy, world: World): Enemy[] =>
  world.enemies.filter((other) => {
    if (other.kind === self.kind || other.hp <= 0 || other.state === LEAVE) return false;
    const { role, layer } = kindIn(world, other.kind);
    return role === "regular" && layer === "air" && onField(other) && other.y < LOWEST_WARD;
  });

export const cover = behaviour({
  name: "cover",
  about: "Gets into the player's line of fire, in front of the ally that is nearest to that line.",
  parameters: {
    speed: pxPerSecond(70, "Top speed"),
    ahead: px(44, "How far in front of the ally it flies", { max: 100 }),
    leash: px(70, "How far to the ally's side it can be drawn"),
  },
  update(self, world, { speed, ahead, leash }) {
    const { player } = world;
    const ward = best(wardsOf(self, world), ({ x }) => -Math.abs(x - player.x));
    const post = ward
      ? inReach(clamp(player.x, ward.x - leash, ward.x + leash), Math.max(ward.y + ahead, WAITING_DEPTH))
      : inReach(self.route.x, WAITING_DEPTH);
    flyTo(self, post, speed);
    slowDown(self, SLOWING);
    if (!ward || !self.entered) return;
    self.target = { x: ward.x, y: ward.y };
    showTell(self, world, "cover", 0.03);
  },
});

/** True once it has had nobody to cover for a while, or at once if it had somebody before. */
const alone = condition({
  name: "alone",
  about: "It has no ally left to cover.",
  parameters: { patience: seconds(4, "How long it waits for the first") },
  enter: () => ({ hadWard: false }),
  update(self, world, { patience }, memory) {
    const hasWard = wardsOf(self, world).length > 0;
    memory.hadWard ||= hasWard;
    return !hasWard && (memory.hadWard || self.stateAge >= ticks(patience));
  },
});

const joined = condition({
  name: "joined",
  about: "It has an ally to cover again.",
  update: (self, world) => self.stateAge >= ticks(1) && wardsOf(self, world).length > 0,
});

/** An ally is well on screen when it is covered, so one that is gone a tick later was shot down. */
const payForWards = (feat: Feat): Behaviour =>
  behaviour({
    name: "outflanked",
    about: "Pays a feat for each ally that is shot down in its care, but not for one that is bombed.",
    enter: () => ({ wards: [] as (Point & { id: number })[] }),
    update(self, world, _params, memory) {
      for (const ward of memory.wards) {
        const isGone = !world.enemies.some(({ id }) => id === ward.id);
        if (isGone && world.player.blast === 0) payFeat(world, feat, ward);
      }
      memory.wards = self.tell === "cover" ? wardsOf(self, world).map(({ id, x, y }) => ({ id, x, y })) : [];
    },
  })();

interface ShieldBearer {
  /** What it does while it has allies, such as `moves.cover` and `traits.shield`, and once it has none. */
  guard: Behaviour[];
  exposed: Behaviour[];
  habits?: Behaviour[];
  /** Paid for each ally that is shot down in spite of it. */
  outflanked?: Feat;
}

/** Guards its allies, and is exposed when it has none. */
export function shieldBearerMind(given: ShieldBearer): StateMachineDefinition {
  checkFields("minds.shieldBearer", given, ["guard", "exposed"], ["habits", "outflanked"]);
  const { guard, exposed, habits = [], outflanked } = given;
  if (outflanked) checkFeat("minds.shieldBearer.outflanked", outflanked);
  return {
    habits: [...(outflanked ? [payForWards(outflanked)] : []), ...habits],
    states: {
      guard: { does: guard, exits: [on(alone(), "exposed")] },
      exposed: { tell: "lost", does: exposed, exits: [on(joined(), "guard")] },
    },
  };
}
