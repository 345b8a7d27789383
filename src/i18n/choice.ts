/** Which of the game's languages a phone gets. `preferred` is the phone's own list, as in `navigator.languages`. */

export const ENGLISH_CODE = "en";
/** The game's English is British. */
export const ENGLISH_LOCALE = "en-GB";

/** Some systems report tags that are not valid, such as `C` or `en-US@posix`. */
function localesOf(tags: readonly string[]): Intl.Locale[] {
  return tags.flatMap((tag) => {
    try {
      return new Intl.Locale(tag);
    } catch {
      return [];
    }
  });
}

/** How far two locales agree: 1 in their language, 2 in their script too, and 3 in their region as well. */
function likeness(first: Intl.Locale, second: Intl.Locale): number {
  const [one, other] = [first.maximize(), second.maximize()];
  if (one.language !== other.language) return 0;
  if (one.script !== other.script) return 1;
  return one.region === other.region ? 3 : 2;
}

/** The first preferred language that is among `codes`. One in another script, as `zh-Hans` is to `zh-TW`, comes after all the rest. */
export function bestLanguage(codes: readonly string[], preferred: readonly string[]): string {
  const offered = localesOf(codes);
  const alike = (wanted: Intl.Locale, degree: number): string[] =>
    offered.filter((each) => likeness(each, wanted) === degree).map(String);
  const wanted = localesOf(preferred);
  const matches = [
    ...wanted.flatMap((each) => [...alike(each, 3), ...alike(each, 2)]),
    ...wanted.flatMap((each) => alike(each, 1)),
  ];
  return matches[0] ?? ENGLISH_CODE;
}

/** What numbers and dates follow: the language, in the phone's region for it if it has one. */
export function localeOf(code: string, preferred: readonly string[]): string {
  const own = new Intl.Locale(code === ENGLISH_CODE ? ENGLISH_LOCALE : code);
  const variant = localesOf(preferred).find((each) => each.region && likeness(each, own) > 0);
  return new Intl.Locale(own, { region: variant?.region }).baseName;
}
