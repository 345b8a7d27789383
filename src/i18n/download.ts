/** Fetches a language. `boot.ts` calls this before the game has arrived, so it imports none of the game. */
import { type FontFile, type Translation, translations } from "virtual:languages";
import formatterUrl from "./catalogue.ts?chunk";
import { bestLanguage, ENGLISH_CODE, localeOf } from "./choice.ts";
import type { Language } from "./language.ts";

export const LANGUAGES = [{ code: ENGLISH_CODE, name: "English" }, ...translations];

const CODES = LANGUAGES.map(({ code }) => code);

/** The code of the language that the player has chosen or, if the game has no such one, of the phone's. */
export const languageFor = (setting: unknown): string =>
  CODES.find((code) => code === setting) ?? bestLanguage(CODES, navigator.languages);

export const faceOf = ({ family, unicodeRange, url }: FontFile, query = ""): FontFace =>
  new FontFace(family, `url("${url}${query}")`, { unicodeRange });

const downloads = new Map<string, Promise<Language["translate"]>>();
/** A browser remembers a failed import, and may have cached a wrong answer. Another address gets past both. */
let query = "";

async function download(
  { catalogueUrl, fonts }: Translation,
  locale: string,
): Promise<Language["translate"]> {
  const [{ translatorOf }, catalogue, ...faces] = await Promise.all([
    import(/* @vite-ignore */ formatterUrl + query) as Promise<typeof import("./catalogue.ts")>,
    fetch(catalogueUrl + query).then((response) => response.json()),
    ...fonts.map((font) => faceOf(font, query).load()),
  ]);
  for (const face of faces) document.fonts.add(face);
  return translatorOf(catalogue, locale);
}

/** Resolves once its messages and fonts are all there. After a failure, the next call tries again. */
export async function loadLanguage(code: string): Promise<Language> {
  const locale = localeOf(code, navigator.languages);
  const translation = translations.find((each) => each.code === code);
  if (translation && !downloads.has(code)) {
    const started = download(translation, locale);
    downloads.set(code, started);
    started.catch(() => {
      downloads.delete(code);
      query = `?again=${Date.now()}`;
    });
  }
  const translate = (await downloads.get(code)) ?? ((): undefined => undefined);
  return { code, locale, numbers: new Intl.NumberFormat(locale), translate };
}
