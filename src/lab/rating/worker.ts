/** Is sent a scene. Sends back each whole percent of its progress, and then the rating. */
import type { Scene } from "../scene/scene.ts";
import { rate } from "./rate.ts";

addEventListener("message", ({ data }: MessageEvent<Scene>) => {
  let sent = 0;
  postMessage(
    rate(data, (share) => {
      if (share < sent + 0.01) return;
      sent = share;
      postMessage(share);
    }),
  );
});
