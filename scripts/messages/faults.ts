/** Checks a translation's placeholders and plural forms against its English and its language. */
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

type Forms = Record<string, CompiledMessage>;

const COUNTS = Array.from({ length: 1001 }, (_, count) => count);

const listed = (names: string[]): string => [...new Set(names)].sort().join(", ") || "nothing";

/** Each choice that a message makes, as in "count, plural", with the names of its forms. */
const choicesOf = (tokens: CompiledMessage): { kind: string; forms: string[] }[] =>
  tokens.flatMap((token) => {
    if (typeof token === "string" || token.length === 1) return [];
    const forms = Object.keys(token[2] ?? {}).filter((form) => form !== "offset");
    return { kind: `${token[0]}, ${token[1]}`, forms };
  });

/** The placeholders that are filled in when a plural takes `form`. */
const placeholdersOf = (tokens: CompiledMessage, form: string, isInPlural = false): string[] =>
  tokens.flatMap((token) => {
    if (typeof token === "string") return isInPlural && token === "#" ? "#" : [];
    const [name, type, forms] = token as [string, string?, Forms?];
    return type ? placeholdersOf(forms?.[form] ?? forms?.other ?? [], form, true) : `{${name}}`;
  });

export function faultsOf(code: string, english: string, translation: string): string[] {
  const [source, tokens] = [compileMessageOrThrow(english), compileMessageOrThrow(translation)];
  const choices = choicesOf(tokens);
  const [wanted, made] = [choicesOf(source), choices].map((all) => listed(all.map(({ kind }) => kind)));
  if (made !== wanted) return [`it chooses by ${made}; expected ${wanted}`];

  function misfitsIn(form: string, ...englishForms: string[]): string[] {
    const found = listed(placeholdersOf(tokens, form));
    const expected = englishForms.map((each) => listed(placeholdersOf(source, each)));
    const subject = choices.length > 0 ? `its form "${form}"` : "it";
    return expected.includes(found) ? [] : [`${subject} has ${found}; expected ${expected[0]}`];
  }
  if (choices.length === 0) return misfitsIn("other", "other");

  const rules = new Intl.PluralRules(code);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  // A form that only millions take, as Spanish has, may be left to "other".
  const taken: string[] = COUNTS.map((count) => rules.select(count));
  const needed = [...new Set([...taken, "other"])];
  return choices.flatMap(({ forms }) => [
    ...needed.filter((form) => !forms.includes(form)).map((form) => `it lacks the form "${form}"`),
    ...forms.flatMap((form) => {
      const isExact = /^\d+$/.test(form);
      if (!isExact && !known.includes(form)) return `${code} has no form "${form}"`;
      // English may say "a life" for 1, but Russian's "one" is also for 21.
      const isForOneCount = isExact || taken.filter((each) => each === form).length === 1;
      return isForOneCount ? misfitsIn(form, "other", "one") : misfitsIn(form, "other");
    }),
  ]);
}
