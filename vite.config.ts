import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import project from "./package.json" with { type: "json" };
import { chunks } from "./scripts/build/chunks.ts";
import { compileEarly } from "./scripts/build/compile-early.ts";
import { inlineFavicon } from "./scripts/build/favicon.ts";
import { leanJson5 } from "./scripts/build/json5.ts";
import { patchedKaboom } from "./scripts/build/kaboom.ts";
import { languages } from "./scripts/build/languages.ts";
import { licences } from "./scripts/build/licences.ts";
import { manifest } from "./scripts/build/manifest.ts";
import { KEEP_CONSTANTS } from "./scripts/build/output.ts";
import { contentSecurityPolicy } from "./scripts/build/policy.ts";
import { preloadSlowParts } from "./scripts/build/preload.ts";
import { linkPreview } from "./scripts/build/preview.ts";
import { unhintedFont } from "./scripts/build/unhinted.ts";
import { sprites } from "./sprites/plugin.ts";

/** These only define things. Told so, the bundler leaves them out of the title's way, though their index is imported. */
const FILE_READERS = /[\\/]src[\\/]sim[\\/](tooling|formats|patterns[\\/](bulletml|xml))\b/;

export default defineConfig({
  base: "./",
  define: {
    "import.meta.env.VERSION": JSON.stringify(project.version),
  },
  build: {
    modulePreload: {
      polyfill: false,
      // The page's first script is already running, and Firefox reports an error when it is asked to preload it.
      resolveDependencies: (_, files) => files.filter((file) => !/\/index-[\w-]+\.js$/.test(file)),
    },
    rolldownOptions: {
      output: {
        ...KEEP_CONSTANTS,
        // The service worker stores what is in `languages/` only for a player who needs it.
        chunkFileNames: ({ name }) => `${name === "catalogue" ? "languages" : "assets"}/[name]-[hash].js`,
      },
      treeshake: { moduleSideEffects: [{ test: FILE_READERS, sideEffects: false }] },
      checks: { bundlerTimings: false },
    },
  },
  plugins: [
    sprites(),
    languages(),
    chunks(),
    preloadSlowParts(),
    compileEarly(),
    patchedKaboom(),
    leanJson5(),
    contentSecurityPolicy(),
    inlineFavicon(),
    unhintedFont(),
    licences(),
    linkPreview(process.env.SITE_URL),
    VitePWA({
      registerType: "prompt",
      // src/platform/updates.ts registers the worker, because the plugin's own script reloads every open tab.
      injectRegister: false,
      manifest,
      includeManifestIcons: false,
      strategies: "injectManifest",
      srcDir: "src/platform",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*"],
        // The plugin lists the manifest by itself.
        globIgnores: ["screenshots/**", "manifest.webmanifest"],
        dontCacheBustURLsMatching: /^(assets|languages)\//,
        rollupFormat: "iife",
      },
    }),
  ],
});
