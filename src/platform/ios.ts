/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** `standalone` alone is also true in a Mac's Dock. */
export const isOnIosHomeScreen = (): boolean =>
  isIos() && !!(navigator as { standalone?: boolean }).standalone;
