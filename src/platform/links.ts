/** What an address can ask of the game: a challenge, a wave for the lab, or one of the home-screen shortcuts. */
import { LEVELS, type Level, type World } from "../sim/internal.ts";
import { checksum } from "./checksum.ts";

const CHALLENGE_MODES = ["campaign", "endless", "daily"] as const;
const SHORTCUTS = ["daily", "endless"] as const;

/** `createWorld(challenge)` gives the same battle. */
export interface Challenge {
  mode: (typeof CHALLENGE_MODES)[number];
  level: Level;
  seed: number;
  /** The score to beat. */
  score: number;
}

export type Link =
  | { type: "challenge"; challenge: Challenge }
  | { type: "wave"; code: string }
  | { type: "play"; mode: (typeof SHORTCUTS)[number] }
  | { type: "damaged"; message: string };

const among = <T extends string>(names: readonly T[], name: unknown): T | undefined =>
  names.find((each) => each === name);

/** A link that challenges others to a run, on the page at `href`. Practice has none. */
export function challengeLink(
  { mode, level, seed, score }: Pick<World, "mode" | "level" | "seed" | "score">,
  href: string,
): string | undefined {
  if (!among(CHALLENGE_MODES, mode)) return undefined;
  const battle = [mode, level, seed >>> 0, score].join("-");
  return new URL(`?challenge=${battle}-${checksum(battle)}`, href).href;
}

export function readLink(href: string): Link | undefined {
  const { search, hash } = new URL(href);
  const parameters = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const challenge = parameters.get("challenge");
  if (challenge !== null) return readChallenge(challenge);
  // Spaces from a wrapped line, and punctuation that a sentence left on the end, are not part of the code.
  const code = parameters.get("wave")?.replace(/[^\w-]/g, "");
  if (code !== undefined) return { type: "wave", code };
  if (!parameters.has("play")) return undefined;
  const mode = among(SHORTCUTS, parameters.get("play"));
  return mode
    ? { type: "play", mode }
    : { type: "damaged", message: `This link is damaged: it can only ask for ${SHORTCUTS.join(" or ")}.` };
}

function readChallenge(text: string): Link {
  // Punctuation that a sentence left on the end of the link is not part of it.
  const [, battle = "", modeName, levelName, seed, score, check] =
    /^(([a-z]+)-([a-z]+)-(\d{1,10})-(\d{1,15}))-([a-z\d]+)\W*$/.exec(text) ?? [];
  const mode = among(CHALLENGE_MODES, modeName);
  const level = among(LEVELS, levelName);
  const isDated =
    mode !== "daily" || /^\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(String(Number(seed)));
  return mode && level && isDated && check === checksum(battle)
    ? { type: "challenge", challenge: { mode, level, seed: Number(seed), score: Number(score) } }
    : { type: "damaged", message: "This challenge link is damaged or cut short. Ask for it again." };
}

/** Reads the page's own address and clears the request from it, so that a reload does not repeat it. */
function takeLink(): Link | undefined {
  const link = readLink(location.href);
  if (!link) return undefined;
  const url = new URL(location.href);
  url.searchParams.delete("challenge");
  url.searchParams.delete("play");
  url.searchParams.delete("wave");
  url.hash = "";
  history.replaceState(history.state, "", url);
  return link;
}

interface LaunchQueue {
  setConsumer(consumer: (launch: { targetURL?: string }) => void): void;
}

/** Calls back with the link that opened the page, and with each that reaches it later without a new page load. */
export function onLink(listener: (link: Link) => void): void {
  const report = (link: Link | undefined): void => link && listener(link);
  const openedAt = location.href;
  report(takeLink());
  addEventListener("hashchange", () => report(takeLink()));

  // The installed game gets its links through this queue. It starts with the launch that opened the page, which
  // was followed above, or after a reload with a copy of the last launch.
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let isBacklog = true;
  launchQueue?.setConsumer(({ targetURL }) => {
    const isRepeat = isBacklog && (targetURL === openedAt || navigation?.type === "reload");
    if (targetURL && !isRepeat) report(readLink(targetURL));
  });
  isBacklog = false;
}
