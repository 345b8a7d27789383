/** Answers each order with its bands. Its first message, which has none, says that it has loaded. */
import { paintBand } from "./band.ts";
import type { Order } from "./orders.ts";

addEventListener("message", ({ data: { scenery, bands } }: MessageEvent<Order>) => {
  const painted = bands.map((band) => paintBand(scenery, band));
  postMessage(painted, { transfer: painted.map(({ buffer }) => buffer) });
});
postMessage([]);
