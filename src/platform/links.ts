/** What an address can ask of the game: a challenge, a nemesis, something for the lab, or one of the home-screen shortcuts. */
import { errorText } from "../i18n/errors.ts";
import { t } from "../i18n/index.ts";
import { type Challenge, MAX_LINK_LENGTH, readChallenge, writeChallenge } from "../replay/challenge.ts";
import { storageName } from "./site.ts";

const SHORTCUTS = ["arms-race", "daily", "endless"] as const;

/** What the lab is to open. With nothing set, it carries on where it was. */
export interface LabRequest {
  /** A wave or a pack. */
  code?: string;
  /** Or a file that holds one, or a BulletML pattern. */
  file?: File;
  /** Or a nemesis, to be shown with its family tree. */
  nemesis?: { pack: unknown; arrived?: boolean };
  /** The address's parameters, which may give the scene's seed, threat, pilot and guns. */
  conditions?: Record<string, string>;
}

export type Link =
  | { type: "challenge"; challenge: Challenge }
  | { type: "nemesis"; code: string }
  | ({ type: "lab" } & LabRequest)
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
  const [nemesis, pack, wave] = ["nemesis", "pack", "wave"].map((name) =>
    parameters.get(name)?.replace(/[^\w-]/g, ""),
  );
  if (nemesis !== undefined) return { type: "nemesis", code: nemesis };
  const code = pack ?? wave;
  if (code !== undefined) return { type: "lab", code, conditions: Object.fromEntries(parameters) };
  if (!parameters.has("play")) return undefined;
  const mode = SHORTCUTS.find((each) => each === parameters.get("play"));
  return mode
    ? { type: "play", mode }
    : {
        type: "damaged",
        message: t("This link is damaged: it can only ask for one of {names}.", {
          names: SHORTCUTS.join(", "),
        }),
      };
}

/** The part of an address that asks for something, and then any lines of one word each, which may be the rest of it. */
const REQUEST = /([?#](?:[^\s?#]*[&#])?(?:challenge|nemesis|pack|wave|play)=\S*)((?:\n\S+$)*)/m;

/** Mail programs wrap well short of this, so a longer line is whole. */
const WIDEST_WRAP = 120;

const readRequest = (request: string): Link | undefined =>
  readLink(`about:blank${request.replace(/[^\w-]{1,9}$/, "")}`);

/** The link in a pasted message, which a chat or an e-mail may have wrapped, quoted and put words round. */
export function linkIn(message: string): Link | undefined {
  const lines = message.split("\n").map((line) => line.replace(/^[\s>]+|\p{Cf}/gu, "").trimEnd());
  const [, start, rest = ""] = REQUEST.exec(lines.join("\n")) ?? [];
  if (!start) return undefined;
  const link = readRequest(start);
  const isWhole = link?.type === "challenge" || link?.type === "play" || start.length > WIDEST_WRAP;
  return isWhole ? link : readRequest(start + rest.replaceAll("\n", ""));
}

function challengeIn(text: string): Link {
  try {
    return { type: "challenge", challenge: readChallenge(text) };
  } catch (error) {
    return { type: "damaged", message: errorText(error) };
  }
}

const OFFER_KEY = storageName("softkey-squadron.challenge");

/** The tab's own storage throws where storage is blocked. Then a reload loses only the offer. */
function inSession<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const keep = (key: string, text: string | undefined): void =>
  inSession((storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)));

const kept = (key: string): string | undefined => inSession((storage) => storage.getItem(key)) ?? undefined;

/** A challenge that has not been answered is offered again after a reload. */
export const keepOffer = (challenge: Challenge | undefined): void =>
  keep(OFFER_KEY, challenge && writeChallenge(challenge, MAX_LINK_LENGTH));

function keptOffer(): Link | undefined {
  const text = kept(OFFER_KEY);
  return text ? challengeIn(text) : undefined;
}

const NEMESIS_KEY = storageName("softkey-squadron.nemesis");

/** So is a friend's nemesis, until it is put away. */
export const keepNemesis = (code: string | undefined): void => keep(NEMESIS_KEY, code);

function keptNemesis(): Link | undefined {
  const code = kept(NEMESIS_KEY);
  return code ? { type: "nemesis", code } : undefined;
}

const LAB_KEY = storageName("softkey-squadron.lab");

/** While the lab is open it keeps a note of what it shows, so that a reload comes back to it. */
export const keepLab = (note: string | undefined): void => keep(LAB_KEY, note);

export const keptLab = (): string | undefined => kept(LAB_KEY);

/** Whether the page is served with a module of the player's own, by `serve --with`. */
export const hasModule = (): boolean => new URLSearchParams(location.search).has("with");

const openLab = (): Link | undefined => (keptLab() || hasModule() ? { type: "lab" } : undefined);

/** Reads the page's own address and clears the request from it, so that a reload does not repeat it. */
function takeLink(): Link | undefined {
  const link = readLink(location.href);
  if (!link) return undefined;
  const url = new URL(location.href);
  for (const name of ["challenge", "nemesis", "play", "wave", "pack"]) url.searchParams.delete(name);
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
  report(takeLink() ?? keptOffer() ?? keptNemesis() ?? openLab());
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
