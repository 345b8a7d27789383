/** What bosses and their parts do besides flying and firing. */

import { cancelBullets } from "../../bullets/update.ts";
import { bodyOf } from "../../enemies/roles.ts";
import { kindIn } from "../../game-content.ts";
import { lerp } from "../../math/scalar.ts";
import { type Behaviour, behaviour, type Condition, condition, type Values } from "../behaviour.ts";
import { count, share } from "../parameter.ts";
import { ranges } from "../senses.ts";
import { countChildren, parentOf } from "../steering.ts";

export const phases = behaviour({
  name: "phases",
  about: "Moves on a phase for each equal share of health lost. Repairs never take it back.",
  parameters: { phases: count(3, "How many phases it has", { max: 4 }) },
  update(self, world, params) {
    if (self.hp > self.maxHp * (1 - self.phase / params.phases)) return;
    const { id, kind, x, y } = self;
    world.events.push({ type: "phase", id, kind, x, y, phase: ++self.phase });
    cancelBullets(world);
  },
});

export const reachedPhase = (phase: number): Condition =>
  condition({
    name: "reachedPhase",
    about: "The boss is in a later phase.",
    update: (self) => self.phase >= phase,
  })();

export const mounted = behaviour({
  name: "mounted",
  about: "Stays on its mount.",
  update(self, world) {
    const boss = parentOf(self, world);
    if (!boss || self.mount === null) return;
    const mount = bodyOf(kindIn(world, boss.kind), boss).mounts[self.mount];
    if (!mount) return;
    self.vx = boss.x + mount.x - self.x;
    self.vy = boss.y + mount.y - self.y;
    self.phase = boss.phase;
  },
});

/** `part` is the kind of its engines. */
export const needsEngines = (part: string, values?: Values<"limp">): Behaviour =>
  behaviour({
    name: "needsEngines",
    about: "Slows down, and dodges less far, with each engine that it loses.",
    parameters: { limp: share(0.45, "The share of its sideways speed left with no engine") },
    update(self, world, { limp }) {
      const fitted = bodyOf(kindIn(world, self.kind), self).mounts.filter(({ kind }) => kind === part).length;
      if (fitted > 0) self.vx *= lerp(limp, 1, countChildren(self, world, part) / fitted);
    },
  })(values);

/** `part` is the kind of its radar. */
export const needsRadar = (part: string, values?: Values<"blinded">): Behaviour =>
  behaviour({
    name: "needsRadar",
    about: "Sees less far once its radar is shot off.",
    parameters: { blinded: share(0.65, "The share of its sight left with no radar") },
    enter: (self) => ({ sight: ranges.get(self).sight }),
    update(self, world, { blinded }, { sight }) {
      ranges.set(self, { sight: countChildren(self, world, part) ? sight : sight * blinded });
    },
  })(values);
