/** How the rival takes notes. Each of its moves gives the player a choice, and it watches what comes of that. */
import {
  awardBonus,
  type Behaviour,
  behaviour,
  distance,
  type Enemy,
  type Point,
  showTell,
  ticks,
  WIDTH,
  type World,
} from "../../ai/index.ts";
import { note, type Topic } from "./beliefs.ts";

/** One choice that the player is making. */
interface Trial {
  ticksLeft: number;
  /** The note that the rival's move is counting on, or "". */
  bet: string;
}

interface Study<Kept> {
  topic: Topic;
  /** The states that count on a habit, and the note that each expects. */
  bets: Record<string, string>;
  /** Starts a trial, if this tick gives the player a choice. */
  open(self: Enemy, world: World): (Kept & Pick<Trial, "ticksLeft">) | null;
  /** Asked on every tick of a trial. A note ends it, and so does running out of time. */
  judge(self: Enemy, world: World, trial: Kept & Trial): string | null;
}

const OUTFOXED_POINTS = 1500;

const study = <Kept>({ topic, bets, open, judge }: Study<Kept>): Behaviour =>
  behaviour({
    name: `${topic}Notes`,
    about: "Notes what the player chooses, and is thrown when that is not what it counted on.",
    enter: () => ({ trial: null as (Kept & Trial) | null }),
    update(self, world, _params, memory) {
      if (world.player.respawnTicks > 0) {
        memory.trial = null;
        return;
      }
      if (!memory.trial) {
        const opened = open(self, world);
        if (!opened) return;
        memory.trial = { ...opened, bet: bets[self.state] ?? "" };
      }
      const { trial } = memory;
      const letter = judge(self, world, trial);
      if (letter || trial.ticksLeft-- <= 0) memory.trial = null;
      if (!letter) return;
      note(world, topic, letter);
      if (!trial.bet || letter === trial.bet) return;
      awardBonus(world, "outfoxed", OUTFOXED_POINTS, self);
      showTell(self, world, "lost", 1);
    },
  })();

const hasEntered = (self: Enemy, ...states: string[]): boolean =>
  self.stateAge === 0 && states.includes(self.state);

/** Nearer than this to a side of the screen, in px, the player has only one way to go. */
const ROOM = 32;
/** A shot from less far above, in px, has no clear left and right. */
const HEADROOM = 60;
/** A plane this near the line of fire, in px, has not dodged. */
const ON_THE_LINE = 5;
/** A break is a reflex. Where the plane goes later, while a slow shot is still on its way, is a second thought. */
const REFLEX_TICKS = ticks(0.8);

const dodge = study<{ from: Point; to: Point }>({
  topic: "dodge",
  bets: { cutLeft: "L", cutRight: "R" },
  open(self, { events, bullets, player: { x, y } }) {
    const fired = events.some((e) => e.type === "volley" && e.id === self.id && e.gun === "shot" && !e.beat);
    const bullet = bullets.at(-1);
    if (!fired || !bullet || x < ROOM || x > WIDTH - ROOM || y - self.y < HEADROOM) return null;
    const speed = distance({ x: 0, y: 0 }, { x: bullet.vx, y: bullet.vy });
    const [from, to] = [
      { x: self.x, y: self.y },
      { x, y },
    ];
    return { from, to, ticksLeft: Math.min(REFLEX_TICKS, Math.round(distance(from, to) / speed)) };
  },
  judge(_self, { player }, { from, to, ticksLeft }) {
    if (ticksLeft > 0 || player.blast > 0) return null;
    const lineX = from.x + ((to.x - from.x) * (player.y - from.y)) / (to.y - from.y);
    if (Math.abs(player.x - lineX) < ON_THE_LINE) return null;
    return player.x < lineX ? "L" : "R";
  },
});

/** A raid is judged as its bullets arrive. */
const RAID_TICKS = ticks(2.2);

const seat = study({
  topic: "seat",
  bets: { raidLeft: "L", raidRight: "R" },
  open(self) {
    if (hasEntered(self, "aim")) return { ticksLeft: 0 };
    return hasEntered(self, "raidLeft", "raidRight") ? { ticksLeft: RAID_TICKS } : null;
  },
  judge: (_self, { player }, { ticksLeft }) =>
    ticksLeft > 0 ? null : "LMR".charAt(Math.floor((3 * player.x) / WIDTH)),
});

/** Within this many px, the player has closed in. */
export const CLOSE = 130;

const rush = study({
  topic: "rush",
  bets: { lure: "Y" },
  open: (self) => (hasEntered(self, "reload", "lure") ? { ticksLeft: ticks(1.5) } : null),
  judge(self, { player }, { ticksLeft }) {
    if (distance(self, player) < CLOSE) return "Y";
    return ticksLeft > 0 ? null : "N";
  },
});

const bomb = study({
  topic: "bomb",
  bets: { feint: "Y" },
  open: (self, { player }) =>
    hasEntered(self, "barrage", "feint") && player.bombs > 0 && player.blast === 0
      ? { ticksLeft: ticks(2.2) }
      : null,
  judge(_self, { player }, { ticksLeft }) {
    if (player.blast > 0) return "Y";
    return ticksLeft > 0 ? null : "N";
  },
});

export const STUDIES = [dodge, seat, rush, bomb];
