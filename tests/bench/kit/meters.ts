/** What a tab costs, read from the browser's own instruments. */
const SCRIPT =
  /^(FireAnimationFrame|TimerFire|EventDispatch|FunctionCall|HandlePostMessage|RunMicrotasks|MinorGC|MajorGC)$/;
/** It comes once in each frame, after all of its animation callbacks. */
const PAINT = "PrePaint";
const SAMPLE_BYTES = 4096;

/**
 * The script time of each frame during `action`, in ms. That is all that the page's thread runs from one frame's start
 * to the next: animation callbacks, timers, input handlers, messages, promises and garbage collection.
 */
export async function timeFrames({ page }, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const spans = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.dur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [];
  let countedTo = 0;
  let isPainted = true;
  for (const { name, ts, dur } of spans) {
    if (name === PAINT) isPainted = true;
    if (ts < countedTo || !SCRIPT.test(name)) continue;
    countedTo = ts + dur;
    if (name === "FireAnimationFrame" && isPainted) {
      frames.push(0);
      isPainted = false;
    }
    if (frames.length > 0) frames[frames.length - 1] += dur / 1000;
  }
  return frames;
}

const bytesUnder = ({ selfSize, children }) =>
  children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** Bytes allocated and draw calls made during `action`, for each frame. */
export async function countPerFrame({ page, cdp }, action) {
  const read = () => page.evaluate(() => [probe.frames, probe.draws]);
  await cdp.send("HeapProfiler.startSampling", {
    samplingInterval: SAMPLE_BYTES,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const before = await read();
  await action();
  const [frames, draws] = (await read()).map((value, index) => value - before[index]);
  const { profile } = await cdp.send("HeapProfiler.stopSampling");
  return { allocated: bytesUnder(profile.head) / frames, draws: draws / frames };
}

/** Live bytes after a full collection: objects, compiled code and the contents of typed arrays. */
export async function heapOf({ cdp }) {
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

/** The bytes of the heap that are the engine's bytecode and machine code. */
export async function compiledCodeOf({ cdp }) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  cdp.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await cdp.send("HeapProfiler.takeHeapSnapshot");
  cdp.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { nodes, snapshot } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[0][nodes[at]] === "code") bytes += nodes[at + fields.indexOf("self_size")];
  }
  return bytes;
}
