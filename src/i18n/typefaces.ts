/** The families of the pixel fonts, as the styles name them. Both have eight pixels to the em. */
export const LATIN_FAMILY = "Tiny5";
export const CJK_FAMILY = "Squadron CJK";
