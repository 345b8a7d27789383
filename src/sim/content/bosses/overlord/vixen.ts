/**
 * What became of Vixen changes the last fight. Spared, she flies with the player and draws fire across the field.
 * Shot down, she comes back as Overlord's copies, which hurt it as they fall. Either way it is more fire, for less time.
 */
import {
  type Behaviour,
  bearing,
  behaviour,
  cos,
  count,
  countChildren,
  enemy,
  gun,
  guns,
  HEIGHT,
  harm,
  inPhases,
  moves,
  type Point,
  parentOf,
  perTick,
  seconds,
  share,
  sin,
  spawn,
  ticks,
  WIDTH,
  type World,
} from "../../../ai/index.ts";
import { type Fate, fateOf } from "../../rival/defeat.ts";

/** She flies a figure of eight between the boss and the player: its middle and reach in px, and the ticks to a radian. */
const EIGHT = { y: 232, across: 96, along: 18, ticksARadian: 85 };
/** She comes up from behind over this long. */
const JOIN_TICKS = ticks(2);
/** The speed of her shots in px a second, the ticks between pairs, and how far each gun is from her centre in px. */
const GUNS = { speed: 380, reload: 12, aside: 7 };

/** Where a spared Vixen is, from the last boss's coming to the end of the run. A tick may have a fraction. */
export function allyAt(world: World, tick = world.tick): Point | undefined {
  const { phase, boss, elapsed } = world.progress;
  if (boss !== "overlord" || (phase !== "boss" && phase !== "tally") || fateOf(world) !== "spared")
    return undefined;
  const angle = tick / EIGHT.ticksARadian;
  const behind = phase === "boss" ? Math.max(0, 1 - elapsed / JOIN_TICKS) : 0;
  return {
    x: WIDTH / 2 + EIGHT.across * sin(angle),
    y: EIGHT.y + EIGHT.along * sin(2 * angle) + (HEIGHT / 2) * behind * behind,
  };
}

const underFire = behaviour({
  name: "underFire",
  about: "Is shot at by Vixen, if she was spared.",
  parameters: { allyDamage: count(7, "The damage that she does in a second", { max: 100 }) },
  update(self, world, { allyDamage }) {
    const ally = world.tick % GUNS.reload === 0 && allyAt(world);
    if (!ally) return;
    const angle = bearing(ally, self);
    for (const side of [-1, 1]) {
      world.shots.push({
        id: world.nextId++,
        style: "wingman",
        size: 0,
        x: ally.x + side * GUNS.aside,
        y: ally.y,
        vx: cos(angle) * perTick(GUNS.speed),
        vy: sin(angle) * perTick(GUNS.speed),
        damage: (allyDamage * perTick(GUNS.reload)) / 2,
        pierced: [],
      });
    }
  },
});

const returnFire = gun<never>({
  name: "returnFire",
  about: "Fires at Vixen, if she was spared. What misses her flies on.",
  velocities(_angle, _params, self, world): Point[] {
    const angle = bearing(self, allyAt(world) ?? world.player);
    return [{ x: cos(angle), y: sin(angle) }];
  },
})({ beats: [4, 7], beatDelay: 0.14, meanDelay: [3.6, 2.2], bulletSpeed: [80, 125], bullet: "dart" });

const feedback = behaviour({
  name: "feedback",
  about: "Takes some of its parent's health with it when it is shot down.",
  parameters: { toll: share(0.025, "The share of that parent's full health") },
  update() {},
  exit(self, world, { toll }) {
    const parent = parentOf(self, world);
    if (parent) harm(parent, world, toll * parent.maxHp);
  },
});

export const mimic = enemy({
  name: "mimic",
  title: "Mimic",
  thinks: "Overlord's copy of an ace. It has her aim, and none of her wit.",
  beat: "Turn back as it fires. Overlord feels each one that falls.",
  hp: [70, 110],
  size: [38, 34],
  points: 800,
  stay: 14,
  mind: {
    habits: [feedback()],
    states: {
      duel: {
        does: [
          moves.sway({ depth: 168, swing: 70, speed: 70 }),
          guns.burst({
            aim: "leading",
            beats: [3, 5],
            beatDelay: 0.07,
            windUp: 0.5,
            meanDelay: [2.2, 1.3],
            bulletSpeed: [95, 150],
            bullet: "dart",
          }),
        ],
      },
    },
  },
});

const launchMimic = behaviour({
  name: "launchMimic",
  about: "Launches a copy of Vixen in some of its attacks, if she was shot down.",
  parameters: { launchAfter: seconds(2, "How far into the attack") },
  brings: mimic.name,
  update(self, world, { launchAfter }) {
    if (self.attack?.age === ticks(launchAfter) && countChildren(self, world, mimic.name) === 0)
      spawn(world, mimic.name, self, { parent: self });
  },
});

/** With any other fate it does not even start, so it leaves the rest of the fight exactly as it would be. */
const onlyIf = (fate: Fate, inner: Behaviour): Behaviour => ({
  ...inner,
  enter: (self, world, params) => (fateOf(world) === fate && inner.enter?.(self, world, params)) || {},
  update(self, world, params, memory) {
    if (fateOf(world) === fate) inner.update(self, world, params, memory);
  },
  inspect: undefined,
});

/** No more fire is added to the attacks that shut the player in between beams: the fourth and the tenth. */
export const VIXENS_PART: Behaviour[] = [
  underFire(),
  inPhases([1, 2, 3, 5, 6, 7, 8, 9], onlyIf("spared", returnFire)),
  inPhases([1, 2, 5, 8], onlyIf("downed", launchMimic())),
];
