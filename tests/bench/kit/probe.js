/** Runs in every page before its own scripts. It counts frames and draw calls, and keeps the frames' clock. */
const FRAME_MS = 1000 / 60;
const request = requestAnimationFrame.bind(window);
let lastStampMs;
let waiter;

// tsx wraps inner functions in this, and some of those are sent to the page.
window.__name = (named) => named;

window.probe = {
  frames: 0,
  draws: 0,
  /** Resolves with the time, once a frame has ended in which `isDone` first holds. */
  until: (isDone) => new Promise((resolve) => (waiter = { isDone, resolve })),
  after(frames) {
    const last = probe.frames + frames;
    return probe.until(() => probe.frames >= last);
  },
};

// Every frame is told that it came on time, so it does a 60 Hz frame's work however slowly software draws it.
window.requestAnimationFrame = (callback) =>
  request((stampMs) => {
    if (stampMs !== lastStampMs) probe.frames++;
    lastStampMs = stampMs;
    callback(probe.frames * FRAME_MS);
    if (!waiter?.isDone()) return;
    const { resolve } = waiter;
    waiter = undefined;
    setTimeout(() => resolve(performance.now()));
  });

for (const [owner, names] of [
  [WebGLRenderingContext, ["drawArrays", "drawElements"]],
  [WebGL2RenderingContext, ["drawArrays", "drawElements"]],
]) {
  for (const name of names) {
    const draw = owner.prototype[name];
    owner.prototype[name] = function (...values) {
      probe.draws++;
      return draw.apply(this, values);
    };
  }
}
