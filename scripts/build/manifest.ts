import type { ManifestOptions } from "vite-plugin-pwa";

const NIGHT = "#0b1020";

const icon = (name: string, side: number): { src: string; sizes: string; type: string } => ({
  src: `icons/${name}-${side}.png`,
  sizes: `${side}x${side}`,
  type: "image/png",
});

/** It has no `id`: one would be resolved against the origin, and two copies on one host would pass for the same app. */
export const manifest: Partial<ManifestOptions> = {
  name: "Softkey Squadron",
  short_name: "Squadron",
  description: "A retro plane shooter with enemies that visibly think. Plays offline.",
  categories: ["games"],
  lang: "en-GB",
  start_url: "./",
  scope: "./",
  display: "standalone",
  // A link goes to the game that is already open, without reloading it in mid-run.
  launch_handler: { client_mode: "focus-existing" },
  theme_color: NIGHT,
  background_color: NIGHT,
  icons: [icon("icon", 192), icon("icon", 512), { ...icon("maskable", 512), purpose: "maskable" }],
  shortcuts: [
    { name: "Daily battle", short_name: "Daily", url: "./?play=daily", icons: [icon("icon", 192)] },
    { name: "Arms Race", url: "./?play=arms-race", icons: [icon("icon", 192)] },
    { name: "Endless", url: "./?play=endless", icons: [icon("icon", 192)] },
  ],
  screenshots: [
    {
      src: "screenshots/narrow.png",
      sizes: "780x1688",
      type: "image/png",
      form_factor: "narrow",
      label: "A battle on a phone",
    },
    {
      src: "screenshots/wide.png",
      sizes: "1280x720",
      type: "image/png",
      form_factor: "wide",
      label: "A battle on a wide screen",
    },
  ],
};
