/**
 * What shows until the menus do. It is plain markup in index.html, so that it is there even if no script arrives.
 * Its words are English until a language has arrived. It cannot use `t`, which comes with the game.
 */
import type { Language } from "../i18n/language.ts";
import { keyOf, msg } from "../sim/message.ts";
import { activate, ask } from "./offline-copy.ts";
import { within } from "./within.ts";

const REASONS = {
  download: msg("The game could not be loaded. Its download was cut, or this browser is too old for it."),
  fault: msg("The game met a fault as it started. Your save is safe."),
};

const MEND_MS = 10_000;

const screen = document.getElementById("start") as HTMLElement;
const [headline, detail, retry] = screen.children as unknown as [HTMLElement, HTMLElement, HTMLElement];

/** The English of each line. */
const lines = new Map([
  [headline, msg("Loading…")],
  [
    detail,
    msg("If nothing happens, the download was cut, or this browser is too old or has JavaScript off."),
  ],
  [retry, msg("Try again")],
]);
let translate: Language["translate"] | undefined;

function write(line: HTMLElement, text: string): void {
  lines.set(line, text);
  line.textContent = translate?.(keyOf({ text }), {}) ?? text;
}

export function translateStartScreen(language: Language): void {
  translate = language.translate;
  screen.lang = language.locale;
  for (const [line, text] of lines) write(line, text);
}

export const closeStartScreen = (): void => screen.remove();

export function showStartFailure(reason: keyof typeof REASONS, error: unknown): void {
  console.error(error);
  screen.classList.add("failed");
  write(headline, REASONS[reason]);
  write(detail, String(error));
  retry.focus();

  function tryAgain(event: Event): void {
    event.preventDefault();
    write(detail, msg("Trying again…"));
    const reload = (): void => location.reload();
    within(MEND_MS, mend()).then(reload, reload);
  }
  retry.addEventListener("click", tryAgain);
  if (reason === "download") addEventListener("online", tryAgain);
}

/** A reload alone would be given the same bad files, by the offline copy or by the browser's own cache. */
async function mend(): Promise<unknown> {
  const fetchAfresh = ({ name }: PerformanceEntry): Promise<unknown> =>
    fetch(name, { cache: "reload" }).then((response) => response.blob());
  await Promise.allSettled(performance.getEntriesByType("resource").map(fetchAfresh));
  const { active, waiting } = (await navigator.serviceWorker?.getRegistration()) ?? {};
  // A newer release may be the cure.
  if (waiting && (await ask(waiting, "REPAIR"))) return activate(waiting);
  return active && ask(active, "REPAIR");
}
