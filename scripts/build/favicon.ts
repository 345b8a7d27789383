import type { Plugin } from "vite";

const PATH = "icons/favicon.png";

/**
 * Puts the favicon in the page. Chrome fetches a linked one again at the first gesture, which may be the tap on
 * Update, and a request that reaches the old service worker as it stops holds the new one back.
 */
export const inlineFavicon = (): Plugin => ({
  name: "inline-favicon",
  apply: "build",
  transformIndexHtml(html, { bundle }): string {
    const icon = bundle?.[PATH];
    if (icon?.type !== "asset") throw new Error(`The build has no ${PATH}`);
    const address = `data:image/png;base64,${Buffer.from(icon.source).toString("base64")}`;
    return html.replace(`"${PATH}"`, `'${address}'`);
  },
});
