/** The families of the pixel fonts, as the styles name them. */
export const LATIN_FAMILY = "Tiny5";
export const CJK_FAMILY = "Squadron CJK";

/**
 * At this font size, a pixel of the CJK font is so many px. It is three quarters of Tiny5's, so Chinese fits the same lines,
 * and at 16px each of its pixels is three whole pixels of a 2× screen.
 */
export const CJK_GRID = { size: 32, pixel: 3 };
