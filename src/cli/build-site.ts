/** An author's site is the built game with another name, and one more script. Nothing is bundled again. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "./errors.ts";

/** Each file's content, by its path in the site. */
export type SiteFiles = Map<string, string | Buffer>;

export interface SiteOptions {
  title: string;
  /** The author's module, bundled. */
  script: string;
  /** Where the site will be served from, if that is known. */
  url?: string;
}

const PREVIEW = "screenshots/preview.png";

/** The list of files that the service worker keeps offline, which the game's build wrote into it as JSON. */
const OFFLINE_LIST = /\[\{"revision":.*?\}\]/;

export const hashOf = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 16);

const escapeHtml = (text: string): string => text.replace(/[&<>"'/]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** src/platform/site.ts reads the element that this adds. */
function pageFor(html: string, scriptPath: string, { title, url }: SiteOptions): string {
  const name = escapeHtml(title);
  const picture = url ? escapeHtml(new URL(PREVIEW, url.replace(/\/?$/, "/")).href) : PREVIEW;
  const marker = `<meta id="site" data-title="${name}" data-module="./${scriptPath}">`;
  const preload = `<link rel="modulepreload" crossorigin href="./${scriptPath}">`;
  return html
    .replace(/(?<=<title>)[^<]*|(?<="og:title" content=")[^"]*/g, () => name)
    .replace(/(?<="og:image" content=")[^"]*/, () => picture)
    .replace("</head>", () => `${marker}${preload}</head>`);
}

/** The game's shortcuts and screenshots are of its own modes. */
function manifestFor(json: string, title: string): string {
  const { shortcuts: _, screenshots: __, ...manifest } = JSON.parse(json);
  return JSON.stringify({ ...manifest, name: title, short_name: title });
}

export function siteFiles(game: string, options: SiteOptions): SiteFiles {
  if (!existsSync(join(game, "sw.js")))
    throw new UsageError("build: the game is not built; run npm run build");
  const read = (path: string): Buffer => readFileSync(join(game, path));
  const worker = String(read("sw.js"));
  const listed: { url: string }[] = JSON.parse(OFFLINE_LIST.exec(worker)?.[0] as string);

  const files: SiteFiles = new Map(listed.map(({ url }) => [url, read(url)]));
  const scriptPath = `assets/site-${hashOf(options.script)}.js`;
  files.set(scriptPath, options.script);
  files.set("index.html", pageFor(String(read("index.html")), scriptPath, options));
  files.set("manifest.webmanifest", manifestFor(String(read("manifest.webmanifest")), options.title));

  // Any change to a file changes the worker too, which is how an installed site learns of an update.
  const offline = [...files].map(([url, content]) => ({
    revision: url.startsWith("assets/") ? null : hashOf(content),
    url,
  }));
  return files
    .set("sw.js", worker.replace(OFFLINE_LIST, JSON.stringify(offline)))
    .set(PREVIEW, read(PREVIEW));
}
