/** Has bands painted in a worker. Until that has loaded, or if it fails, the page paints one for each order. */
import { type Pixels, paintBand, type Scenery } from "./band.ts";

export interface Order {
  scenery: Scenery;
  /** The most urgent first. */
  bands: number[];
}

/** Call it once a frame, until it gives the order's first bands. They may be fewer than were asked for, or none. */
export type Collect = () => Pixels[] | undefined;

export type PlaceOrder = (order: Order) => Collect;

/** A browser can end a worker without a word. One that has not answered in so many frames is given up. */
const PATIENCE_FRAMES = 300;

export function paintInPage({ scenery, bands }: Order): Collect {
  const painted = bands.slice(0, 1).map((band) => paintBand(scenery, band));
  return () => painted;
}

export function startPainting(url: string): PlaceOrder {
  let worker: Worker;
  try {
    worker = new Worker(url, { type: "module" });
  } catch {
    return paintInPage;
  }
  let isWorking = false;
  /** Answers come in the order of the orders. */
  const waiting: { painted?: Pixels[] }[] = [];

  function giveUp(): void {
    worker.onmessage = null;
    worker.terminate();
    isWorking = false;
    for (const job of waiting.splice(0)) job.painted = [];
  }

  worker.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  worker.onmessage = ({ data }: MessageEvent<Pixels[]>) => {
    isWorking = true;
    const job = waiting.shift();
    if (job) job.painted = data;
  };

  return (order) => {
    if (!isWorking) return paintInPage(order);
    const job: (typeof waiting)[number] = {};
    let frames = 0;
    waiting.push(job);
    worker.postMessage(order);
    return () => {
      if (!job.painted && ++frames > PATIENCE_FRAMES) giveUp();
      return job.painted;
    };
  };
}
