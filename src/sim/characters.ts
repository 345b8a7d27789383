/** A flag, or else a character with its accents, its skin tone, its tags and whatever a joiner ties to it. */
const CLUSTER = /\p{RI}{2}|.(?:\u200d.|[\p{Grapheme_Extend}\p{Spacing_Mark}\p{Emoji_Modifier}])*/gsu;

/** The characters as a reader counts them. Firefox has `Intl.Segmenter` only from version 125. */
export const charactersOf = (text: string): string[] =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(CLUSTER) ?? []);
