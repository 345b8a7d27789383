/** Receives a scene. Posts its progress at each whole percent, and then the rating. */
import type { Scene } from "../sandbox/scene.ts";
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
