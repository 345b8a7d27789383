/**
 * Judges the rival's claims by what a pilot went on to do. It shares no code with her and never reads her file: it
 * times where the plane is on every tick, and follows each bullet and supply to its end.
 */
import {
  type Bullet,
  type ClaimName,
  closestApproach,
  distance,
  type Enemy,
  isSupply,
  kindIn,
  onField,
  type Point,
  ticks,
  WIDTH,
  type World,
} from "../../src/sim/internal.ts";
import { mean } from "./statistics.ts";

/** One thing that the pilot did. */
interface Deed {
  tick: number;
  subject: string;
  did: string;
}

export interface Referee {
  /** Call it after every tick. */
  watch(world: World): void;
  /** Whether a claim held between two ticks. Undefined if the pilot had no chance to show it. */
  holds(claim: ClaimName, from: number, until: number): boolean | undefined;
}

/** A bullet is followed from this near, in px, if it would pass within `WIDE` of a plane that stayed put. */
const NEAR = 130;
const WIDE = 8;

export function createReferee(): Referee {
  const deeds: Deed[] = [];
  let later: { tick: number; judge(): void }[] = [];
  let shot: { bullet: Bullet; from: number } | undefined;
  let lastSide = "";
  const supplies = new Set<Point>();

  function watch(world: World): void {
    const { tick, player, enemies } = world;
    const saw = (subject: string, did: string): void => void deeds.push({ tick, subject, did });
    const after = (seconds: number, judge: () => void): void =>
      void later.push({ tick: tick + ticks(seconds), judge });
    for (const each of later) if (each.tick === tick && player.respawnTicks === 0) each.judge();
    later = later.filter((each) => each.tick > tick);
    if (player.respawnTicks > 0) return;

    function watchPlace(): void {
      saw("seat", ["left", "middle", "right"][Math.floor((3 * player.x) / WIDTH)] as string);
      saw("height", player.y < 270 ? "high" : player.y < 350 ? "low" : "bottom");
      const hasStars = world.pickups.some(
        (each) => !isSupply(each) && each.pull === 0 && each.left < ticks(2),
      );
      saw(hasStars ? "height with stars" : "height without", String(player.y));
      const nearest = (roles: string[]): number | undefined =>
        enemies
          .filter(
            (each) => onField(each) && each.y < player.y && roles.includes(kindIn(world, each.kind).role),
          )
          .map(({ x }) => x - player.x)
          .sort((a, b) => Math.abs(a) - Math.abs(b))[0];
      const [big = 0, small = 0] = [nearest(["regular", "midboss"]), nearest(["fodder"])];
      if (big * small < -400 && player.vx !== 0) saw("target", player.vx * big > 0 ? "big" : "small");
    }

    function watchShots(): void {
      if (!shot) {
        const bullet = world.bullets.find(
          ({ x, y, vx, vy }) =>
            vy > Math.abs(vx) &&
            y < player.y - NEAR / 2 &&
            y > player.y - NEAR &&
            closestApproach(x - player.x, y - player.y, 999 * vx, 999 * vy) < WIDE,
        );
        shot = bullet && { bullet, from: player.x };
        return;
      }
      const { bullet, from } = shot;
      const isFlying = world.bullets.includes(bullet);
      if (isFlying && bullet.y < player.y) return;
      shot = undefined;
      const to = player.x;
      if (!isFlying || Math.abs(to - from) < WIDE) return;
      const side = to < bullet.x ? "left" : "right";
      saw("break", side);
      saw("order", side === lastSide ? "same" : "other");
      lastSide = side;
      if (Math.abs(from - WIDTH / 2) > 20) saw("room", (side === "left") === from > WIDTH / 2 ? "in" : "out");
      after(0.7, () => saw("next", (player.x - (from + to) / 2) * (to - from) < 0 ? "back" : "stays"));
    }

    function watchSupplies(): void {
      for (const each of world.pickups) if (isSupply(each)) supplies.add(each);
      for (const each of supplies) {
        if (world.pickups.some((other) => other === each)) continue;
        supplies.delete(each);
        saw("supply", distance(each, player) < 40 ? "taken" : "left");
      }
    }

    function watchEvents(): void {
      const { x, y, bombs } = player;
      for (const event of world.events) {
        if (event.type === "hurt") {
          after(1.2, () => {
            const [across, down] = [player.x - x, player.y - y];
            const moved = Math.abs(across) > Math.abs(down) ? "aside" : down > 0 ? "back" : "forward";
            saw("hit", Math.hypot(across, down) < 24 ? "still" : moved);
          });
        }
        if (event.type !== "state" || event.kind !== "rival") continue;
        const rival = enemies.find(({ id }) => id === event.id) as Enemy;
        const gap = distance(rival, player);
        if (["reload", "lure"].includes(event.to))
          after(1.2, () => saw("reload", distance(rival, player) < gap - 40 ? "rushed" : "waited"));
        if (["barrage", "feint"].includes(event.to) && bombs > 0)
          after(2.2, () => saw("barrage", player.bombs < bombs ? "bombed" : "flown"));
      }
    }

    if (enemies.length > 0 && tick % 5 === 0) watchPlace();
    watchShots();
    watchSupplies();
    watchEvents();
  }

  function holds(claim: ClaimName, from: number, until: number): boolean | undefined {
    const seen = (subject: string): string[] =>
      deeds
        .filter((each) => each.subject === subject && each.tick > from && each.tick <= until)
        .map(({ did }) => did);
    if (claim === "climbs-for-stars")
      return mean(seen("height with stars").map(Number)) < mean(seen("height without").map(Number)) - 5;
    const [subject, ...habits] = MEANINGS[claim];
    const done = seen(subject as string);
    const share =
      Math.max(...habits.map((habit) => done.filter((did) => did === habit).length)) / done.length;
    return done.length === 0 ? undefined : share > (habits.length > 1 ? 0.58 : 0.5);
  }

  return { watch, holds };
}

/** What a pilot must do more than half the time for each claim to hold. With two to choose from, it takes more. */
const MEANINGS: Record<Exclude<ClaimName, "climbs-for-stars">, string[]> = {
  "sits-left": ["seat", "left"],
  "sits-middle": ["seat", "middle"],
  "sits-right": ["seat", "right"],
  "flies-high": ["height", "high"],
  "flies-low": ["height", "low"],
  "hugs-bottom": ["height", "bottom"],
  "breaks-left": ["break", "left"],
  "breaks-right": ["break", "right"],
  alternates: ["order", "other"],
  "keeps-a-rhythm": ["order", "same", "other"],
  "breaks-inward": ["room", "in"],
  "doubles-back": ["next", "back"],
  "stays-out": ["next", "stays"],
  "chases-supplies": ["supply", "taken"],
  "big-first": ["target", "big"],
  "small-first": ["target", "small"],
  "freezes-when-hit": ["hit", "still"],
  "backs-off-when-hit": ["hit", "back"],
  "charges-when-hit": ["hit", "forward"],
  "rushes-reloads": ["reload", "rushed"],
  "bombs-barrages": ["barrage", "bombed"],
};
