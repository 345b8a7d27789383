/** What an address can ask of the game: a challenge, a wave for the lab, or one of the home-screen shortcuts. */
import { type Challenge, MAX_LINK_LENGTH, readChallenge, writeChallenge } from "./challenge.ts";

const SHORTCUTS = ["daily", "endless"] as const;

export type Link =
  | { type: "challenge"; challenge: Challenge }
  | { type: "wave"; code: string }
  | { type: "play"; mode: (typeof SHORTCUTS)[number] }
  | { type: "damaged"; message: string };

/** A link that challenges others to a run, on the page at `href`. */
export function challengeLink(challenge: Challenge, href: string): string {
  const start = new URL("?challenge=", href).href;
  return start + writeChallenge(challenge, MAX_LINK_LENGTH - start.length);
}

export function readLink(href: string): Link | undefined {
  const { search, hash } = new URL(href);
  const parameters = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const challenge = parameters.get("challenge");
  if (challenge !== null) return challengeIn(challenge);
  // Spaces from a wrapped line, and punctuation that a sentence left on the end, are not part of the code.
  const code = parameters.get("wave")?.replace(/[^\w-]/g, "");
  if (code !== undefined) return { type: "wave", code };
  if (!parameters.has("play")) return undefined;
  const mode = SHORTCUTS.find((each) => each === parameters.get("play"));
  return mode
    ? { type: "play", mode }
    : { type: "damaged", message: `This link is damaged: it can only ask for ${SHORTCUTS.join(" or ")}.` };
}

function challengeIn(text: string): Link {
  try {
    return { type: "challenge", challenge: readChallenge(text) };
  } catch (error) {
    return { type: "damaged", message: (error as Error).message };
  }
}

const OFFER_KEY = "softkey-squadron.challenge";

/** The tab's own storage throws where storage is blocked. Then a reload loses only the offer. */
function inSession<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A challenge that has not been answered is offered again after a reload. */
export function keepOffer(challenge: Challenge | undefined): void {
  inSession((storage) =>
    challenge
      ? storage.setItem(OFFER_KEY, writeChallenge(challenge, MAX_LINK_LENGTH))
      : storage.removeItem(OFFER_KEY),
  );
}

function keptOffer(): Link | undefined {
  const text = inSession((storage) => storage.getItem(OFFER_KEY));
  return text ? challengeIn(text) : undefined;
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
  report(takeLink() ?? keptOffer());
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
