// A squad that takes turns to call, and that starts further down the screen each time that it meets the player.
import {
  at,
  behaviour,
  blackboard,
  condition,
  enemy,
  flyTo,
  guns,
  line,
  tree,
  wave,
} from "softkey-squadron/ai";
import { pilot } from "softkey-squadron/testing";

const turns = blackboard({ name: "turns", scope: "squad", initial: { last: 0, freeAt: 0 } });
const meetings = blackboard({ name: "meetings", scope: "lasting", initial: { herons: 0 } });

const perch = behaviour({
  name: "perch",
  about: "Flies to a perch that is lower for each heron that the player has met.",
  enter(self, world) {
    const { herons } = meetings.get(world);
    meetings.set(world, { herons: herons + 1 });
    return { x: self.x, y: 40 + 20 * Math.min(3, Math.floor(herons / 2)) };
  },
  update: (self, _world, _params, post) => flyTo(self, post, 240),
});

const myTurn = condition({
  name: "myTurn",
  about: "Its squadmate was the last to call, and has finished.",
  update(self, world) {
    const { last, freeAt } = turns.get(self, world);
    return last !== self.id && world.tick >= freeAt;
  },
});

const call = behaviour({
  name: "call",
  about: "Tells the squad that it has taken its turn.",
  enter(self, world) {
    turns.set(self, world, { last: self.id, freeAt: world.tick + 70 });
    return {};
  },
  update() {},
});

const gun = guns.single({ meanDelay: 0.7 });

export const heron = enemy({
  name: "heron",
  hp: 9,
  size: [16, 16],
  armoured: true,
  stay: 9,
  mind: {
    habits: [perch(), gun],
    states: {
      fish: {
        does: [tree.sequence(tree.once(myTurn()), tree.branch("call", tree.during({ seconds: 1 }, call())))],
      },
    },
  },
});

export const heronry = wave("heronry", [at(0, line({ enemy: "heron", count: 2, spacing: 180 }))]);

export const weaver = pilot({
  name: "weaver",
  create:
    () =>
    ({ tick }) => ({ dx: tick % 120 < 60 ? 1 : -1, dy: 0, fire: true, bomb: false }),
});
