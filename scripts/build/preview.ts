import type { Plugin } from "vite";
import { manifest } from "./manifest.ts";

export const PREVIEW = { path: "screenshots/preview.png", width: 1200, height: 630 };

/**
 * Gives a link to the game a title and a picture in a chat app. Some apps show a picture only if it has a whole
 * address, so `site` is where the game will be served from, if that is known.
 */
export function linkPreview(site?: string): Plugin {
  const properties = {
    "og:type": "website",
    "og:title": manifest.name,
    "og:description": manifest.description,
    "og:image": site ? new URL(PREVIEW.path, site.replace(/\/?$/, "/")).href : PREVIEW.path,
    "og:image:width": String(PREVIEW.width),
    "og:image:height": String(PREVIEW.height),
    "og:image:alt": "The game's logo, between two pixel-art air battles",
  };
  return {
    name: "link-preview",
    transformIndexHtml: () =>
      [
        ...Object.entries(properties).map(([property, content]) => ({ property, content })),
        { name: "twitter:card", content: "summary_large_image" },
      ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" })),
  };
}
