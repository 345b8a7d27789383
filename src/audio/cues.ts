/** Which effect each event of the game sets off. */
import {
  type Bonus,
  clamp,
  draftShare,
  type EnemyKind,
  type GameEvent,
  kindIn,
  MAX_POWER,
  planeOf,
  type Supply,
  starClimb,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import { EFFECTS, type EffectName } from "./effects.ts";

export type Play = (name: EffectName, pan?: number, semitones?: number) => void;

const PICKUPS: Record<Supply, EffectName> = {
  power: "powerUp",
  wingman: "newWingman",
  shield: "newShield",
  repair: "mended",
  bomb: "newBomb",
  spread: "newWeapon",
  piercing: "newWeapon",
  homing: "newWeapon",
};

const BONUSES: Record<Bonus | "feat", EffectName> = {
  feat: "feat",
  formation: "formation",
  outwitted: "outwitted",
  surplus: "coin",
  cancel: "coin",
  swift: "swift",
  flawless: "flawless",
  outfoxed: "outfoxed",
  drivenOff: "swift",
};

/** The pan at the field's edge: short of 1, so that a phone with one speaker covered still plays it. */
const WIDEST_PAN = 0.7;
/** The least width or height, in px, of what goes up in a large explosion. */
const LARGE_SPAN = 30;
const BARRAGE_BULLETS = 5;
/** Larger shots sound this much deeper. */
const SEMITONES_A_SIZE = 3;
/** A chain climbs a semitone a kill for two octaves, then goes round its last few notes. */
const CHAIN_SEMITONES = 24;
const CHAIN_TURN = [0, -5, -8, -5];
const PENTATONIC = [0, 2, 5, 7, 9];
const STAR_CLIMB_NOTES = 7;

const panOf = (x: number): number => WIDEST_PAN * clamp((2 * x) / WIDTH - 1, -1, 1);

/** Up to a semitone either way, never the same for long: an ear tires of exact repeats. */
const detuneAt = (tick: number): number => Math.sin(tick * tick);

const chainPitch = (kills: number): number =>
  kills < CHAIN_SEMITONES ? kills : CHAIN_SEMITONES + (CHAIN_TURN[kills % CHAIN_TURN.length] as number);

/** Stars run up a pentatonic scale four notes at a time, and each run starts higher as their value climbs, or a draft's bar fills. */
function starPitch(world: World): number {
  const note =
    Math.floor(STAR_CLIMB_NOTES * (world.race ? draftShare(world) : starClimb(world))) +
    (world.starStreak % 4);
  return 12 * Math.floor(note / PENTATONIC.length) + (PENTATONIC[note % PENTATONIC.length] as number);
}

/** Whether this tick's stars were the last that a draft needed. */
function hasFilledBar(world: World): boolean {
  const { race, events } = world;
  if (!race || draftShare(world) < 1) return false;
  const stars = race.stars - events.filter(({ type }) => type === "star").length;
  return draftShare({ ...world, race: { ...race, stars } }) < 1;
}

function explosionOf({ role, halfWidth, halfHeight }: EnemyKind): EffectName {
  if (role === "boss" || role === "midboss") return `${role}Kill`;
  if (2 * Math.max(halfWidth, halfHeight) >= LARGE_SPAN) return "largeKill";
  return role === "fodder" ? "smallKill" : "mediumKill";
}

/** A bomb or a trick with no sound of its own has the `usual` one. */
const effectNamed = (name: string, usual: EffectName): EffectName =>
  name in EFFECTS ? (name as EffectName) : usual;

/** Null for the events that are meant to be silent. */
function effectOf(event: GameEvent, world: World): EffectName | null {
  switch (event.type) {
    case "shot":
      return `${event.weapon}Shot`;
    case "bomb":
      return effectNamed(planeOf(world).bomb.name, "carpet");
    case "power":
      return event.power === MAX_POWER ? "fullPower" : "power";
    case "trick":
      return effectNamed(event.trick, "roll");
    case "pickup":
      return PICKUPS[event.supply];
    case "bonus":
      return BONUSES[event.bonus];
    case "kill":
      return explosionOf(kindIn(world, event.kind));
    case "volley":
      return event.bullets >= BARRAGE_BULLETS ? "barrage" : "volley";
    case "tell":
      return event.tell;
    case "threat":
      return event.rising ? "threatUp" : "threatDown";
    case "split":
      return event.bullets >= BARRAGE_BULLETS ? "burst" : "split";
    // The story may not be heard at all, so the radio sounds its lines as it shows them.
    case "radio":
      return "priority" in event || "once" in event ? null : "radio";
    case "setPiece":
    case "fork":
      return "attack";
    case "branchTaken":
      return "takeOff";
    case "stageStart":
      return "takeOff";
    // The change of tune marks these.
    case "stageClear":
    case "won":
    case "lost":
    // The player sees nothing happen at these.
    case "wave":
    case "spawn":
    case "state":
    case "branch":
    case "escape":
    case "crowded":
    // The hit that comes with it is heard.
    case "ram":
      return null;
    default:
      return event.type;
  }
}

const DETUNED = new Set<GameEvent["type"]>(["shot", "hit", "deflect", "volley", "split", "kill"]);

export function cue(event: GameEvent, world: World, play: Play): void {
  const { player, chain, tick } = world;
  const name = effectOf(event, world);
  if (!name) return;
  const pan = "x" in event ? panOf(event.x) : event.type === "shot" ? panOf(player.x) : 0;
  const lower = event.type === "shot" ? event.size * SEMITONES_A_SIZE : 0;
  if (event.type === "star") play(name, pan, starPitch(world));
  else play(name, pan, DETUNED.has(event.type) ? detuneAt(tick) - lower : 0);
  if (event.type === "star" && hasFilledBar(world)) play("barFull");
  if (event.type === "shot" && event.size > 0) play(event.size === 1 ? "recoil" : "heavyRecoil", pan);
  if (event.type === "kill" && chain.kills > 1) play("chain", pan, chainPitch(chain.kills));
}

/** Allows an effect only once its gap has passed in real time, so a fast-forwarded game is no noisier. */
export function createRateLimiter(): (name: EffectName, seconds: number) => boolean {
  const allowedAt = new Map<EffectName, number>();
  return (name, seconds) => {
    if (seconds < (allowedAt.get(name) ?? 0)) return false;
    allowedAt.set(name, seconds + EFFECTS[name].gap);
    return true;
  };
}
