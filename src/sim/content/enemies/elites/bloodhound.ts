/** The elite hunter. It knows where a player who vanishes must be, and shells the place. */
import {
  bearing,
  behaviour,
  blackboard,
  cos,
  enemy,
  flyTo,
  gun,
  inReach,
  on,
  px,
  pxPerSecond,
  radians,
  sin,
  traits,
  WIDTH,
  when,
} from "../../../ai/index.ts";
import { AMBUSH, HUNTER_BODY, hunterMind } from "../thinkers/hunter.ts";
import { showing } from "../thinkers/signs.ts";

/** Where the player went into hiding. */
const scent = blackboard({ name: "scent", scope: "enemy", initial: { x: 0, y: 0 } });

const point = behaviour({
  name: "point",
  about: "Stands off to one side of where it lost the player, and keeps its light on the place.",
  parameters: {
    speed: pxPerSecond(150, "Speed"),
    standOff: px(150, "How far above the place it stops"),
    flank: px(80, "How far to one side of it"),
  },
  enter(self, { player: { x, y } }, { standOff, flank }) {
    scent.set(self, { x, y });
    return inReach(x + (x < WIDTH / 2 ? flank : -flank), y - standOff);
  },
  update(self, _world, { speed }, post) {
    flyTo(self, post, speed);
    self.aim = bearing(self, scent.get(self));
  },
});

const flush = gun({
  name: "flush",
  about: "A fan at the place where it lost the player.",
  parameters: {},
  velocities(_angle, _params, self) {
    const middle = bearing(self, scent.get(self));
    return [-9, -3, 3, 9].map((off) => ({ x: cos(middle + radians(off)), y: sin(middle + radians(off)) }));
  },
});

export const bloodhound = enemy({
  ...HUNTER_BODY,
  name: "bloodhound",
  thinks: "An elite hunter. When it loses you (?) it stands aside, and shells your hiding place.",
  beat: "Hide, then leave at once. Ambush it while it shells the empty cloud.",
  points: 900,
  mind: hunterMind({
    does: [
      point(),
      flush({ meanDelay: 0.6, deviation: 0, bulletSpeed: [100, 150] }),
      showing("lost"),
      traits.bounty(AMBUSH),
    ],
    exits: [on(when.after({ seconds: 3.5 }), "patrol")],
  }),
});
