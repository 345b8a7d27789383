/** The wingmate teaches by play: each lesson once, when the thing that it is about is on screen. */
import { keyName } from "../input/keys.ts";
import type { Settings } from "../save/settings.ts";
import {
  distance,
  isBoss,
  kindIn,
  type Message,
  MODE_RULES,
  msg,
  msgTable,
  onField,
  type Plane,
  START,
  spoken,
  type World,
} from "../sim/internal.ts";
import type { Line } from "./radio.ts";

interface Lesson {
  isDue(world: World): boolean;
  text(world: World, settings: Settings): Message;
  icon?: string;
  /** The line stays up until this holds, within reason. */
  isLearnt?(world: World): boolean;
}

/** How far the plane must be flown to show that steering is understood, in px. */
const STEERED = 30;

const hasMouse = (): boolean => globalThis.matchMedia?.("(hover: hover)").matches;

// Translators: Wren, the wingmate, says it to teach the player. {keys} is four keys, such as "W A S D".
function steering({ scheme, keys }: Settings): Message {
  if (scheme === "keypad") return msg("Hello! Fly with the keypad. Your guns fire themselves.");
  if (!hasMouse()) return msg("Hello! Drag anywhere to fly. Your guns fire themselves.");
  const codes = [keys.up, keys.left, keys.down, keys.right].map(([code = ""]) => code);
  return codes.join() === "ArrowUp,ArrowLeft,ArrowDown,ArrowRight"
    ? msg("Hello! Drag, or use the arrows. Your guns fire themselves.")
    : msg("Hello! Drag, or use {keys}. Your guns fire themselves.", { keys: codes.map(keyName).join(" ") });
}

// Translators: Wren, the wingmate, says it to teach the player. "Bomb" with a capital is the button.
function bombing({ scheme, keys }: Settings): Message {
  if (hasMouse())
    return msg("Trapped? Press {key} to bomb. I always do.", { key: keyName(keys.bomb[0] ?? "") });
  return scheme === "keypad"
    ? msg("Trapped? Tap Bomb. I always do.")
    : msg("Trapped? A second finger bombs. I always do.");
}

/** What a first flight needs, in order. */
// Translators: Wren, the wingmate, says it to teach the player. The dot is the plane's hitbox.
const BASICS: Record<string, Lesson> = {
  steer: {
    isDue: () => true,
    text: (_world, settings) => steering(settings),
    isLearnt: ({ player }) => distance(player, START) > STEERED,
  },
  chasers: {
    isDue: ({ enemies }) => enemies.some((enemy) => enemy.flagged && onField(enemy)),
    text: () => msg("The red ones ram! Ask me how I know."),
    icon: "gnat-flagged",
  },
  hitbox: {
    isDue: ({ bullets }) => bullets.length > 0,
    text: () => msg("Only your dot can be hit. Wings are just for show."),
    icon: "hitbox",
  },
  bomb: {
    isDue: ({ bullets, player }) => bullets.length > 0 && player.bombs > 0,
    text: (_world, settings) => bombing(settings),
    icon: "icon-bomb",
  },
};

// Translators: Wren, the wingmate, says it to teach the player a plane's trick.
const TRICKS = msgTable<Record<Plane, string>>({
  kestrel: "Rockets ready! Push forward, fast, and off they go.",
  swift: "Flick sideways and you roll. Right through the bullets!",
  bison: "That nose can ram a small plane. Go on, pick one.",
  needle: "Skim their bullets and you charge a shield. You first.",
  manta: "Hold still, then move. The wave eats bullets!",
  hydra: "Your drones swing out when you turn. Sweep with them!",
});

/** These planes' tricks come ready with time. The others' are explained before they have been used. */
const RECHARGED: Plane[] = ["kestrel", "swift", "bison"];

/** What can wait for a lull. */
// Translators: Wren, the wingmate, says it to teach the player. "Up top" is the gauge at the top of the screen.
const FINER_POINTS: Record<string, Lesson> = {
  chain: {
    isDue: ({ chain }) => chain.multiplier > 1,
    text: () => msg("That's a chain! Quick kills multiply your score."),
  },
  threat: {
    isDue: ({ director }) => director.trend !== 0,
    text: ({ director }) =>
      director.trend > 0
        ? msg("Threat's rising, up top. They get smarter, you score more.")
        : msg("Threat's falling, up top. They ease off, you score less."),
  },
  trick: {
    isDue: ({ player, bullets }) =>
      bullets.length > 0 && (player.charge >= 1 || !RECHARGED.includes(player.plane)),
    text: ({ player }) => TRICKS[player.plane],
  },
};

/** A player who has heard this needs none of the basics again. */
export const LAST_BASIC = "lesson-bomb";

const idOf = (name: string, { player }: World): string => `lesson-${name === "trick" ? player.plane : name}`;

export interface Pupil {
  hasHeard(once: string): boolean;
  /** Whether the basics were given in an earlier run. */
  coached: boolean;
  settings: Settings;
}

function firstDue(
  lessons: Record<string, Lesson>,
  priority: Line["priority"],
  world: World,
  pupil: Pupil,
): Line | undefined {
  for (const name in lessons) {
    const { isDue, text, icon, isLearnt } = lessons[name] as Lesson;
    const once = idOf(name, world);
    if (!pupil.hasHeard(once) && isDue(world))
      return { speaker: "wingmate", ...spoken(text(world, pupil.settings)), once, priority, icon, isLearnt };
  }
  return undefined;
}

/** The lesson that is due now, if any. */
export function lessonFor(world: World, pupil: Pupil): Line | undefined {
  const basic = !pupil.coached && world.stage === 1 && firstDue(BASICS, "lesson", world, pupil);
  if (basic) return basic;
  const isLull =
    world.progress.phase === "waves" && !world.enemies.some(({ kind }) => isBoss(kindIn(world, kind)));
  return isLull && !MODE_RULES[world.mode].practice ? firstDue(FINER_POINTS, "tip", world, pupil) : undefined;
}
