/** What bosses and their parts do besides flying and firing. */
import { kindOf } from "../../enemies/registry.ts";
import { lerp } from "../../math/scalar.ts";
import { cancelBullets } from "../../player/bullets.ts";
import { behaviour, type Condition } from "../behaviour.ts";
import { count, share } from "../parameter.ts";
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
  behaviour({
    name: "reachedPhase",
    about: "The boss is in a later phase.",
    parameters: {},
    update: (self) => self.phase >= phase,
  })();

export const mounted = behaviour({
  name: "mounted",
  about: "Stays on its mount.",
  parameters: {},
  update(self, world) {
    const boss = parentOf(self, world);
    const mount = boss && kindOf(boss.kind).mounts[self.route.rank];
    if (!mount) return;
    self.vx = boss.x + mount.x - self.x;
    self.vy = boss.y + mount.y - self.y;
    self.phase = boss.phase;
  },
});

export const needsEngines = behaviour({
  name: "needsEngines",
  about: "Slows down, and dodges less far, with each engine that it loses.",
  parameters: { limp: share(0.45, "The share of its sideways speed left with no engine") },
  update(self, world, { limp }) {
    const fitted = kindOf(self.kind).mounts.filter(({ kind }) => kind === "engine").length;
    self.vx *= lerp(limp, 1, countChildren(self, world, "engine") / fitted);
  },
});

export const needsRadar = behaviour({
  name: "needsRadar",
  about: "Sees less far once its radar is shot off.",
  parameters: { blinded: share(0.65, "The share of its sight left with no radar") },
  enter: (self) => ({ sight: self.senses.sight }),
  update(self, world, { blinded }, { sight }) {
    self.senses.sight = countChildren(self, world, "radar") ? sight : sight * blinded;
  },
});
