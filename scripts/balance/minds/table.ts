/** What is measured of each thinking kind. A new kind needs only a row. */
import type { Tip } from "../../../src/pilots/human.ts";
import { firstShield } from "../../../src/sim/content/encounters/bulwarks.ts";
import { firstDodger } from "../../../src/sim/content/encounters/dodgers.ts";
import { firstHunter } from "../../../src/sim/content/encounters/hunters.ts";
import { fieldHospital } from "../../../src/sim/content/encounters/medics.ts";
import { firstRank } from "../../../src/sim/content/encounters/scarabs.ts";
import { firstSquad } from "../../../src/sim/content/encounters/squads.ts";
import { stalkers } from "../../../src/sim/content/encounters/stalkers.ts";
import { firstFlock } from "../../../src/sim/content/encounters/starlings.ts";
import {
  best,
  defences,
  type Enemy,
  type KindName,
  type Point,
  type Wave,
  WIDTH,
  type World,
} from "../../../src/sim/internal.ts";

export interface Mind {
  kind: KindName;
  /** Its signature move, and whether an enemy is making it in this tick. */
  move: string;
  isMoving(self: Enemy, world: World): boolean;
  /** The feats that outwitting it pays. */
  feats: string[];
  /** The wave in which the tip is tried, and the stage whose guns the pilots have. */
  wave: Wave;
  stage: number;
  /** The field guide's tip, as a place to be. It may use only what the screen shows. */
  tip: Tip;
}

/** The height at which the pilots fly when left to themselves. */
const LOW = 330;

/** The one on screen whose x is nearest the player's. */
const nearest = ({ enemies, player }: World, isWanted: (enemy: Enemy) => boolean): Enemy | undefined =>
  best(
    enemies.filter((enemy) => enemy.entered && enemy.y < player.y && isWanted(enemy)),
    ({ x }) => -Math.abs(x - player.x),
  );

const under = (it: Point | undefined): Point | undefined => it && { x: it.x, y: LOW };

/** Flies inside the guard of the nearest of a kind. */
const closeOn =
  (wanted: KindName): Tip =>
  (world) => {
    const it = nearest(world, ({ kind }) => kind === wanted);
    if (!it) return undefined;
    const { guardGap } = defences.get(it);
    return guardGap === 0 ? under(it) : { x: it.x, y: it.y + 0.8 * guardGap };
  };

const hasChanged = (self: Enemy, { events }: World, from: string, to: string): boolean =>
  events.some(
    (event) => event.type === "state" && event.id === self.id && event.from === from && event.to === to,
  );

export const MINDS: Mind[] = [
  {
    kind: "dodger",
    move: "dodges until it is tired",
    isMoving: ({ tell }) => tell === "tired",
    feats: ["caught"],
    wave: firstDodger,
    stage: 1,
    tip(world) {
      const it = nearest(world, ({ kind }) => kind === "dodger");
      return under(it?.tell === "dodge" ? (it.target ?? it) : it);
    },
  },
  {
    kind: "stalker",
    move: "creeps up, then freezes or strikes",
    isMoving: ({ state }) => state === "brace" || state === "strike",
    feats: ["turnabout"],
    wave: stalkers,
    stage: 2,
    tip(world) {
      const open = nearest(world, (each) => each.kind === "stalker" && defences.get(each).bounty);
      const it = open ?? nearest(world, ({ kind }) => kind === "stalker");
      if (open || !it) return under(open);
      const [left, right] = [it.x - 48, it.x + 48];
      return { x: (world.player.x < it.x && left > 10) || right > WIDTH - 10 ? left : right, y: LOW };
    },
  },
  {
    kind: "hunter",
    move: "loses the player and searches",
    isMoving: ({ tell }) => tell === "lost",
    feats: ["ambush"],
    wave: firstHunter,
    stage: 3,
    tip(world) {
      const it = nearest(world, ({ kind }) => kind === "hunter");
      const cloud = it && best(world.clouds, ({ x }) => -Math.abs(x - it.x));
      if (!cloud) return undefined;
      const reach = cloud.radius - 12;
      return { x: Math.min(Math.max(it.x, cloud.x - reach), cloud.x + reach), y: cloud.y };
    },
  },
  {
    kind: "medic",
    move: "repairs an ally",
    isMoving: ({ tell }) => tell === "repair",
    feats: ["medicFirst"],
    wave: fieldHospital,
    stage: 4,
    tip: closeOn("medic"),
  },
  {
    kind: "raider",
    move: "flees, and comes back healed",
    isMoving: (self, world) => hasChanged(self, world, "flee", "fight"),
    feats: [],
    wave: fieldHospital,
    stage: 4,
    tip: closeOn("medic"),
  },
  {
    kind: "leader",
    move: "gives its squad an order",
    isMoving: ({ tell }) => tell === "order",
    feats: ["beheaded"],
    wave: firstSquad,
    stage: 5,
    tip: closeOn("leader"),
  },
  {
    kind: "scarab",
    move: "takes its slot, then dives in its turn",
    isMoving: ({ state }) => state === "peel",
    feats: ["pickedOff"],
    wave: firstRank,
    stage: 1,
    tip: (world) =>
      under(
        nearest(world, (each) => each.kind === "scarab" && defences.get(each).bounty) ??
          nearest(world, ({ tell }) => tell === "next"),
      ),
  },
  {
    kind: "starling",
    move: "parts round the player's fire",
    isMoving: ({ tell }) => tell === "part",
    feats: ["bagged"],
    wave: firstFlock,
    stage: 2,
    tip(world) {
      const it = nearest(world, ({ kind }) => kind === "starling");
      if (!it || it.state === "mass") return under(it);
      return { x: world.player.x < WIDTH / 2 ? 24 : WIDTH - 24, y: LOW };
    },
  },
  {
    kind: "bulwark",
    move: "shields an ally from the player's fire",
    isMoving: ({ id, tell }, { events }) =>
      tell === "cover" && events.some((event) => event.type === "deflect" && event.id === id),
    feats: ["outflanked"],
    wave: firstShield,
    stage: 3,
    tip(world) {
      const it = nearest(world, ({ tell }) => tell === "cover");
      if (!it) return undefined;
      const allies = world.enemies.filter(({ kind }) => kind === "sniper");
      const open = best(allies, ({ x }) => Math.abs(x - it.x));
      if (!open || Math.abs(open.x - it.x) > defences.get(it).shield) return under(open);
      // All are covered, so it draws the shield off towards the middle.
      return { x: open.x + (open.x < WIDTH / 2 ? 100 : -100), y: LOW };
    },
  },
];
