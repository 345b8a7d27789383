/** Keeps the page in the language of the settings, which a choice, an import or another tab may change. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { LANGUAGES, languageFor, loadLanguage } from "../i18n/download.ts";
import { msg } from "../i18n/index.ts";
import { language } from "../i18n/language.ts";
import type { Store } from "../save/store.ts";
import type { Phrase } from "../sim/internal.ts";
import { changeSettings } from "./run-storage.ts";
import type { State } from "./state.ts";

export interface Languages {
  /** The code of the language that the settings ask for. The page is in another until that has arrived. */
  wanted: ReadonlySignal<string>;
  /** The code of the last one chosen, while it downloads. */
  pending: ReadonlySignal<string | undefined>;
  /** Settles when the first language is in use, or cannot be had. */
  ready: Promise<void>;
  /** Changes the setting once the language has arrived. If it cannot be had, the player is told and nothing changes. */
  choose(code: string): Promise<void>;
  /** Tries again for a language that could not be had. */
  retry(): Promise<void>;
}

export const languageName = (code: string): string =>
  LANGUAGES.find((each) => each.code === code)?.name ?? code;

function refusalOf(code: string): Phrase {
  const name = languageName(code);
  return navigator.onLine
    ? // Translators: {name} is a language's name in that language, such as Deutsch.
      msg("{name} could not be downloaded. Check the connection, or update the game.", { name })
    : msg("{name} is not on this device yet. Go online to get it.", { name });
}

export function createLanguages(store: Store, state: State): Languages {
  const wanted = computed(() => languageFor(store.settings.language));
  const pending = signal<string>();

  async function show(code: string): Promise<void> {
    const loaded = await loadLanguage(code);
    const { code: shown, locale } = language.peek();
    if (code === wanted.peek() && (code !== shown || loaded.locale !== locale)) language.value = loaded;
  }

  const showOrSay = (code: string): Promise<void> =>
    show(code).catch(() => {
      if (code === wanted.peek()) state.change({ notice: refusalOf(code) });
    });

  async function choose(code: string): Promise<void> {
    pending.value = code;
    const loaded = await loadLanguage(code).catch(() => undefined);
    if (pending.peek() !== code) return;
    pending.value = undefined;
    if (!loaded) return state.change({ notice: refusalOf(code) });
    changeSettings(store, { language: code });
    state.change({ notice: undefined });
    await show(code);
  }

  let ready = Promise.resolve();
  wanted.subscribe((code) => {
    ready = showOrSay(code);
  });
  return { wanted, pending, ready, choose, retry: () => show(wanted.peek()).catch(() => undefined) };
}
