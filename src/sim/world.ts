/**
 * Everything that changes during a run, as plain data: a JSON round trip of a world plays on identically.
 *
 * Distances are px and times are ticks. Angles are radians: 0 points right and π/2 points down.
 * `vx` and `vy` are how far a thing moved in the last tick, so `x - vx` is where it was.
 */

import type { Race } from "./arms-race/race.ts";
import type { Boards } from "./blackboards/data.ts";
import type { Watch } from "./content/rival/watch.ts";
import type { Twist } from "./daily/twists/index.ts";
import type { GameEvent } from "./events.ts";
import type { Mode } from "./modes/index.ts";
import type { Landscape, Level, ShotStyle, Supply, Tell, Weapon } from "./names.ts";
import type { BulletShape } from "./patterns/pattern.ts";
import type { BulletScript } from "./patterns/script.ts";
import type { Module } from "./player/modules/index.ts";
import type { Plane } from "./player/planes/index.ts";
import type { Upgrade } from "./player/upgrades/index.ts";
import type { RivalFile } from "./rival-file.ts";
import type { Side, Signpost } from "./set-pieces/routes.ts";
import type { Landmark, OpenGoal, Rescue, Ride, Wreck } from "./set-pieces/state.ts";
import type { Cargo, Squadron, Wave } from "./waves/wave.ts";

export interface PlannedAttack {
  /** Its number in its kind's list, from 1. */
  phase: number;
  /** The share of the boss's health that is left when it ends. */
  endsAt: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Mover extends Point {
  vx: number;
  vy: number;
}

/** What the player does in one tick. `dx` and `dy` are px, and the step is capped at 8. */
export interface Input {
  dx: number;
  dy: number;
  fire: boolean;
  bomb: boolean;
}

/** A piece of equipment on the plane: where the content has it, and what it remembers. */
export interface Fitting {
  from: "planes" | "modules" | "twists" | "upgrades" | "combinations";
  name: string;
  memory: object;
}

/** Health and bombs for each life, and what multiplies the damage of shots and the reach of the magnet. */
export interface Specs {
  hp: number;
  /** The hearts that equipment costs and the plane cannot spare. They have been taken from `firepower` instead. */
  unpaidHearts: number;
  bombs: number;
  firepower: number;
  magnet: number;
  starWorth: number;
}

export interface Player extends Mover {
  plane: Plane;
  modules: Module[];
  /** Those drafted so far in an Arms Race, once for each pick. */
  upgrades: Upgrade[];
  /** The plane's trick, its modules, any twist, its upgrades and their combinations, and what the plane comes to with them. */
  equipment: Fitting[];
  specs: Specs;
  hp: number;
  maxHp: number;
  /** Counts the one being flown. */
  lives: number;
  /** Times damaged this run. */
  hits: number;
  bombs: number;
  weapon: Weapon;
  /** From 1 to 10. */
  power: number;
  /** Up to two small planes that trail the player's and fire with it. */
  wingmen: Mover[];
  /** Takes the next hit in the player's place. */
  shield: boolean;
  /** Ticks of invulnerability left. */
  invulnerableTicks: number;
  /** Ticks until a strike becomes damage; a bomb before then cancels it. 0 when there is none. */
  deathbombTicks: number;
  /** The kind and the id of the enemy that last struck it. */
  struckBy: { kind: string; id: number } | null;
  /** Ticks until a plane that was shot down is replaced. 0 while flying. */
  respawnTicks: number;
  /** Ticks until the guns can fire again. */
  reload: number;
  /** Ticks that the last bomb's blast still lasts. */
  blast: number;
  /** Where the last bomb was dropped, and the ticks that it still works for. */
  bomb: Point & { left: number };
  /** How ready the plane's trick is, from 0 to 1. */
  charge: number;
}

/** One running behaviour's parameters and memory. */
export interface Slot {
  params: Record<string, number>;
  memory: object;
}

export interface Enemy extends Mover {
  id: number;
  kind: string;
  state: string;
  hp: number;
  maxHp: number;
  /** Where its nose points. */
  heading: number;
  /** Where its gun, or its gaze, points. */
  aim: number;
  /** -1 when leaning fully to the screen's left, 1 to its right. */
  bank: number;
  tell: Tell | null;
  /** Ticks that the tell still shows. */
  tellFor: number;
  /** The point it is making for or working on, if any. */
  target: Point | null;
  /** Marked in red: it slides towards the player, to ram. */
  flagged: boolean;
  /** While its guard is up, the damage that shots can do before the rest glance off. Otherwise null. */
  guard: number | null;
  /** A boss's phase, from 1. Always 1 for the rest. */
  phase: number;
  /** The attacks that a boss flies in this run, in order. */
  plan: PlannedAttack[];
  /** The attack of a boss that has them: its title, the ticks it has run, `player.hits` as it began, and what it has paid on the side. */
  attack: { title: string; age: number; hitsBefore: number; paid: number } | null;
  /** Which of its looks it has, from 1, and the ticks left of changing into it, in which it cannot be hurt. */
  form: number;
  transforming: number;
  /** While a boss answers a plane that sat close, how far from its centre that reaches. Otherwise 0. */
  dangerRadius: number;
  /** A part that its boss's attack has told to leave off what its state does. */
  idle: boolean;
  /** Whether its state is one in which it has found the player and is after it. */
  engaged: boolean;
  /** It has been told to leave, and does so on its next tick. */
  dismissed: boolean;
  /** Ticks for which the player's ice still stops it. */
  frozenTicks?: number;
  age: number;
  stateAge: number;
  /** Whether it has been on screen yet. */
  entered: boolean;
  /** Picks the value of each paired parameter. The mode sets it as the enemy spawns, and it never changes. */
  skill: number;
  /** How far it holds back, from 0 to 1, because the player was struggling when it came. */
  mercy: number;
  /** Parameters that its wave sets, by name. */
  tune: Record<string, number>;
  /** The flight plan that its wave gave it. */
  route: Route;
  /** The road, rail or river that it follows, and how far the ground has carried it down the screen. */
  ride: Ride | null;
  carried: number;
  /** Shared by the enemies of one formation; 0 for none. */
  squad: number;
  /** Names the squad whose blackboards it has: its formation, with all that they bring. */
  band: number;
  /** The id of the boss it is mounted on, the carrier that launched it or the leader it follows; 0 for none. */
  parent: number;
  /** Whether it counts in the stage's tally. Obstacles do not, nor does what another enemy brings. */
  tallied: boolean;
  /** For a boss's part, the index of its place among the boss's `mounts`. */
  mount: number | null;
  /** What it drops when shot down. */
  cargo: Supply | null;
  /** Its lifelong behaviours, its state's behaviours and its state's ways out, in the order declared. */
  habits: Slot[];
  actions: Slot[];
  exits: Slot[];
  /** The memories of behaviours that will resume when their state begins again, by label. */
  suspended: Record<string, object>;
  /** Its own blackboards. */
  boards: Boards;
}

/** An enemy's slot in a squadron that holds. */
export interface Hold extends Point {
  /** The seconds that the squadron holds once assembled, and between one dive and the next. */
  seconds: number;
  dives: number;
  /** The tick at which it took its slot, while it is there. */
  seatedAt: number | null;
}

/** It starts at `x` and `y`, but one that enters from a side has its lane's `x`. */
export interface Route extends Point {
  /** The direction in which it sets out. */
  heading: number;
  path: NonNullable<Squadron["path"]>;
  /** 1 when the path bends to the right, -1 when mirrored. */
  side: number;
  /** Its place in the formation, from 0. */
  rank: number;
  /** A spline's points, relative to the start, which is the first. */
  via: Point[];
  hold: Hold | null;
  /** Ticks that its wave adds to its kind's stay, for the wait in its slot. */
  extraStay: number;
}

/** What the plane might do while a bullet comes. */
export type Forecast = "holdsCourse" | "staysPut";

/** An enemy's bullet. */
export interface Bullet extends Mover {
  /** Tells what it will do. */
  shape: BulletShape;
  /** The kind of enemy that fired it, and that enemy's id. */
  by: string;
  owner: number;
  /** Whether it has already paid out a near miss. */
  grazed: boolean;
  /** That of the enemy that fired it, if it has any. */
  mercy?: number;
  /** Once it has come near, the forecasts in which it hits the plane. Emptied when it has arrived or passed. */
  hitsIf?: Forecast[];
  /** Null for one that only flies straight. */
  script: BulletScript | null;
}

/** An enemy's beam, from its muzzle to a point off screen. */
export interface Beam extends Mover {
  toX: number;
  toY: number;
  width: number;
  /** Until it is firing it is a warning line, and harmless. */
  firing: boolean;
  /** The ticks it has been firing, this one included. */
  firedFor: number;
  /** How much of its warning has passed, from 0 to 1. */
  warned: number;
  /** How far it will turn clockwise about its muzzle, in all, once it fires. */
  sweep: number;
  /** How far it turned in the last tick. */
  turn: number;
  /** The id of the enemy that fires it. */
  owner: number;
}

/** The player's bullet. */
export interface Shot extends Mover {
  id: number;
  style: ShotStyle;
  /** How large it is drawn, from 0 to 2. */
  size: number;
  damage: number;
  /** The enemies that a piercing shot has passed through. */
  pierced: number[];
  // Only upgrades set the rest.
  /** How many enemies it passes through, if its style does not pass through them all. */
  pierces?: number;
  /** How far it turns towards a target in a tick. */
  turn?: number | null;
  /** Its own half width. */
  radius?: number | null;
  /** Ticks until it is spent. */
  left?: number | null;
  /** Whether it leaves acid on what it hits. */
  corrodes?: boolean;
}

export interface Pickup extends Mover {
  /** For a weapon, the ticks since it changed from another. */
  shownFor?: number;
  supply: Supply;
}

/** What a kill spills. It is worth only points. */
export interface Star extends Mover {
  supply: "star";
  /** Ticks until it burns out. */
  left: number;
  /** How fast the magnet is drawing it in, in px a tick. 0 while it falls. */
  pull: number;
}

/**
 * A patch of the landscape that must be land or water because a ground unit stands on it.
 * It is on screen at `y = world.scroll - distance`, and is declared at least `SITE_LEAD` px before any of it is.
 */
export interface Site {
  ground: "land" | "water";
  x: number;
  distance: number;
  radius: number;
}

export const SITE_LEAD = 32;

/** A low cloud. No enemy sees a plane that is within `radius` of its centre. */
export interface Cloud extends Mover {
  radius: number;
}

/** An enemy that is due to spawn. One that will come from behind, or low on a side, is `announced` shortly before. */
export interface Arrival extends Point {
  tick: number;
  announced: boolean;
  kind: string;
  route: Route;
  flagged: boolean;
  squad: number;
  cargo: Cargo | null;
  /** For a ground unit: where it stands if that is fixed, how far behind its file's front, and its site's radius. */
  distance?: number;
  back?: number;
  site?: number;
  ride?: Ride;
  tune: Record<string, number>;
}

/** A formation on its way or in the air: its size, how many were shot down and how many got away. */
export interface Squad {
  id: number;
  size: number;
  killed: number;
  escaped: number;
}

export interface OpenFork {
  openedAt: number;
  signposts: Record<Side, Signpost>;
  /** The side that is chosen so far. If that is `fixed`, the player has no say. */
  side: Side;
  fixed: boolean;
}

/** A card of a draft. Flying into it takes the upgrade. */
export interface Offer extends Point {
  name: Upgrade;
}

export interface StageState {
  /** A stage goes through these in order; its mid-boss is one of the waves. */
  phase: "briefing" | "waves" | "warning" | "boss" | "tally";
  /** Ticks since the phase, or the current wave, began. */
  elapsed: number;
  /** How many waves of this stage have begun, and how many it has. */
  wave: number;
  waves: number;
  /** The stage's boss, and whether it has been shot down. One that is only outlasted leaves. */
  boss: string;
  bossDown: boolean;
  /** The one attack of the boss that is flown, from 1, if not all are. */
  onlyAttack: number | null;
  /** The tick at which the current wave gives way, however the player is doing. */
  deadline: number;
  /** The scroll that it lasts until, so that all its landmark is seen, and the `scrollStep` that it asks for. */
  heldUntil: number;
  scrollStep: number;
  /** The stage's fork, once it has been reached. */
  fork: OpenFork | null;
  goals: OpenGoal[];
  arrivals: Arrival[];
  squads: Squad[];
}

/** One stage's figures. `bonus` is filled in when it is cleared. */
export interface Tally {
  stage: number;
  enemies: number;
  kills: number;
  nearMisses: number;
  hits: number;
  deaths: number;
  bestChain: number;
  /** How many times each feat, and each of the game's own bonuses, was paid, by name. */
  feats: Record<string, number>;
  bonus: number;
  /** The names of the medals won so far. */
  medals: string[];
  /** The figures of the stage's first part are missing, so it cannot earn a medal for the whole. */
  partial: boolean;
}

/** What a continue goes back to: a wave of this stage, from 0, or one past the last for its boss, and how the run stood then. */
export interface ContinuePoint {
  wave: number;
  score: number;
  tally: Tally;
}

export type ThreatCause = "damage" | "escapes" | "slowKills" | "nearMisses" | "quickKills" | "unhurt";

export interface Director {
  /** The threat that the run began with. */
  start: number;
  /** How well the player gets out of the way of the bullets that each forecast says will hit, from 0 to 1. */
  dodging: Record<Forecast, number>;
  /** Where the plane has lately been, the oldest first. */
  track: Point[];
  /** Recent evidence by cause, fading with time. Positive values raise the threat. */
  evidence: Record<ThreatCause, number>;
  /** How far each cause has moved the threat since the last sample. */
  moved: Record<ThreatCause, number>;
  /** Which way the threat is moving: -1, 0 or 1. */
  trend: number;
  /** The threat every few seconds, with the main cause of its change since the sample before. */
  history: { tick: number; threat: number; cause: ThreatCause | null }[];
  /** The skill of the last stage's boss, which the next must pass. */
  bossSkill: number | null;
  pace: "build" | "peak" | "breather";
  /** How hectic the last seconds were, from 0 to 1. */
  intensity: number;
  /** Ticks since the pace changed. */
  paceAge: number;
}

/** What the player tends to do in this run, for enemies that pick tactics. */
export interface PlayStyle {
  /** Ticks spent in each lane, from the left. */
  lanes: number[];
  /** Ticks spent nearly still, and high up the screen. */
  still: number;
  forward: number;
  /** Ticks since it last moved. */
  parked: number;
  /** Its velocity, smoothed over the last few ticks. */
  vx: number;
  vy: number;
}

/** The threat by which each wave's squadrons were picked or, if it is `fixed`, are to be. */
export interface Lineup {
  fixed: boolean;
  waveThreats: [stage: number, wave: number, threat: number][];
  /** The side taken at each fork, once there has been one. The list is replaced, never changed, so copies may share it. */
  forks?: [stage: number, side: Side][];
}

export interface World {
  seed: number;
  level: Level;
  mode: Mode;
  adaptive: boolean;
  twist: Twist | null;
  lineup: Lineup;
  status: "playing" | "won" | "lost";
  tick: number;
  /** From 1. Endless counts on past 5 and goes round the landscapes again. */
  stage: number;
  score: number;
  /** From 0 to 1, inside the level's band. */
  threat: number;
  /** Kills in quick succession, the ticks left to add another, and the score multiplier they earn. */
  chain: { kills: number; left: number; multiplier: number };
  /** Stars caught in a row, which set the value of the next. A miss halves it. */
  starStreak: number;
  continues: number;
  continuePoint: ContinuePoint;
  player: Player;
  enemies: Enemy[];
  /** The id of the stage's boss while it is fought. */
  bossId: number | null;
  bullets: Bullet[];
  beams: Beam[];
  shots: Shot[];
  /** Everything that can be collected. */
  pickups: (Pickup | Star)[];
  offers: Offer[];
  /** What happened in the last tick. */
  events: GameEvent[];
  landscape: Landscape;
  /** How far the ground has moved in this stage. A stage starts at 0 and meets its boss near 5,000. */
  scroll: number;
  /** How far it moved in the last tick. */
  scrollStep: number;
  sites: Site[];
  landmarks: Landmark[];
  wrecks: Wreck[];
  rescues: Rescue[];
  clouds: Cloud[];
  progress: StageState;
  /** The current stage's figures, and those of the stages cleared. */
  tally: Tally;
  cleared: Tally[];
  director: Director;
  /** Only Arms Race and Endless have one. */
  race: Race | null;
  playStyle: PlayStyle;
  /** The blackboards of the squads in the air, those of this run, and those that go on to the next. */
  squadBoards: { band: number; boards: Boards }[];
  runBoards: Boards;
  lasting: Boards;
  /** What the rival has learnt of the player: her lasting board, as it was at the end of the last tick. */
  rival: RivalFile;
  /** The choices that she is watching the player make. */
  watch: Watch;
  /** The only wave of a `scene`. */
  scene: Wave | null;
  /**
   * For benchmarks and tests: a player who cannot be hurt; one whose hits cost no heart, as Practice offers;
   * bullets to keep on screen, each with a script or not; and whether the Arms Race breeds from the fittest, or by lot.
   */
  debug: { immortal: boolean; durable: boolean; bullets: number; scripted: boolean; selection: boolean };
  /** The random generator's state. */
  random: number;
  nextId: number;
}
