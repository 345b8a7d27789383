/** Receives a scene. Posts its progress at each whole percent, and then the rating. */
import { rateScene } from "../../testing/rate.ts";
import { type Scene, worldOf } from "../sandbox/scene.ts";

addEventListener("message", ({ data: scene }: MessageEvent<Scene>) => {
  let sent = 0;
  function report(share: number): void {
    if (share < sent + 0.01) return;
    sent = share;
    postMessage(share);
  }
  postMessage(rateScene((flight) => worldOf({ ...scene, seed: scene.seed + flight }), report));
});
