import { type Language, language } from "../../i18n/language.ts";

type Keys = [a?: unknown, b?: unknown, c?: unknown, d?: unknown];

/**
 * Remembers a function's last `most` answers, until the language changes. Finding one makes no garbage,
 * so the HUD can ask on every frame, and text is translated and set only when it changes.
 */
export function memo<Given extends Keys, Made>(
  make: (...given: Given) => Made,
  most = 32,
): (...given: Given) => Made {
  const answers: { keys: Keys; made: Made }[] = [];
  let madeIn: Language | undefined;
  function remembered(a?: unknown, b?: unknown, c?: unknown, d?: unknown): Made {
    const current = language.value;
    if (madeIn !== current) answers.length = 0;
    madeIn = current;
    for (let index = answers.length - 1; index >= 0; index--) {
      const { keys, made } = answers[index] as (typeof answers)[number];
      if (keys[0] === a && keys[1] === b && keys[2] === c && keys[3] === d) return made;
    }
    const keys: Keys = [a, b, c, d];
    const made = make(...(keys as Given));
    if (answers.push({ keys, made }) > most) answers.shift();
    return made;
  }
  return remembered as (...given: Keys) => Made;
}
