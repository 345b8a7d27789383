/** What each frame of a font spells. Its glyphs are in art/glyphs.ts. */
const ASCII = String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 32 + index));

/** Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute and caron. */
export const MARKS_ABOVE = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c";
/** Cedilla and ogonek. */
export const MARKS_BELOW = "\u0327\u0328";

export const CHARACTERS = `${ASCII}|~¡¿«»„–·°ªẞØŁĐБГДЖЗИЛПУФЦЧШЩЪЫЬЭЮЯЄ${MARKS_ABOVE}${MARKS_BELOW}`;
