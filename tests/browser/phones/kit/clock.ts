/**
 * Runs in the page. Its frames and timers then wait to be asked for, so no test depends on the machine's speed.
 * Playwright's own clock has one frame rate, and cannot pass time without drawing.
 */
export function holdClock() {
  const frames = new Map();
  const timers = new Map();
  let now = 0;
  let ids = 0;
  const enqueue = (queue, entry) => queue.set(++ids, entry) && ids;

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => enqueue(frames, callback);
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.setTimeout = (callback, ms = 0) => enqueue(timers, { callback, due: now + ms });
  window.clearTimeout = (id) => timers.delete(id);

  async function wait(ms) {
    const until = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > until) break;
      timers.delete(id);
      now = timer.due;
      // Awaiting lets the menus redraw in between, as they would between two tasks.
      await timer.callback();
    }
    now = until;
  }

  async function frame(ms = 1000 / 60) {
    await wait(ms);
    for (const [id, callback] of [...frames]) if (frames.delete(id)) await callback(now);
    // Preact runs its effects on a timer that it sets in a frame.
    await wait(0);
  }

  window.clock = { wait, frame };
}
