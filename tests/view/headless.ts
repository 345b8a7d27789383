/** The real view and the real Kaboom, in Node: on a canvas and a GL context that do nothing. */
import { sprites } from "virtual:atlas";
import { vi } from "vitest";
import { Batch } from "../../src/view/gl/batch.ts";
import { createView } from "../../src/view/index.ts";
import { DEFAULT_DISPLAY } from "../../src/view/types.ts";

const nothing = () => {};
const listener = { addEventListener: nothing, removeEventListener: nothing };
const ATLAS = { width: 256, height: 8192 };

/** The words that go to GL, while they are being collected. */
let sent = null;

/** Every method succeeds, and the context is never lost. */
const gl = new Proxy(
  { isContextLost: () => false, bufferData: (_, data) => sent?.push(...data) },
  { get: (own, name) => own[name] ?? (() => ({})) },
);

/** Every character is a square of its font's size. */
const pen = {
  canvas: {},
  measureText(text) {
    const size = Number(this.font.match(/\d+/)[0]);
    return { width: size * [...text].length, actualBoundingBoxAscent: size - 2, actualBoundingBoxDescent: 2 };
  },
  fillText: nothing,
  fillRect: nothing,
  setTransform: nothing,
  resetTransform: nothing,
  createLinearGradient: () => ({ addColorStop: nothing }),
};

/** Returns the animation frames that are waiting. */
export function stubBrowser() {
  const waiting = new Set();
  const audioNode = { connect: nothing };
  const globals = {
    window: globalThis,
    ...listener,
    document: {
      ...listener,
      visibilityState: "visible",
      createElement: () => ({
        ...listener,
        style: {},
        getContext: (kind) => (kind === "2d" ? pen : gl),
        removeAttribute: nothing,
      }),
    },
    requestAnimationFrame: (callback) => waiting.add(callback) && callback,
    cancelAnimationFrame: (callback) => waiting.delete(callback),
    Image: class {},
    ImageData: class {},
    ResizeObserver: class {
      observe() {}
    },
    AudioContext: class {
      createGain = () => audioNode;
      createBuffer = nothing;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return waiting;
}

const FRAMES = Object.values(sprites).flatMap(({ frames }) => frames);

/** The first frame that lies in the atlas where a quad's four corners point. */
function frameAt(corners) {
  const [x, y] = [2, 3].map((axis) => Math.round(Math.min(...corners.map((corner) => corner[axis]))));
  return FRAMES.find((frame) => frame[0] === x && frame[1] === y);
}

/** Shows a world that moves only when the test steps it. */
export async function showWorld(world, display = {}) {
  const waiting = stubBrowser();
  const errors = [];
  const view = await createView({ append: nothing }, Promise.resolve(ATLAS), {
    getGamepads: () => [],
    onError: (error) => errors.push(error),
  });
  const playable = { world, speed: 0, hud: true, advance: nothing };
  view.setDisplay({ ...DEFAULT_DISPLAY, ...display });
  view.play(playable);
  let nowMs = 0;

  function frame(ms = 1000 / 60) {
    nowMs += ms;
    for (const callback of [...waiting]) if (waiting.delete(callback)) callback(nowMs);
    if (errors.length > 0) throw errors.shift();
  }

  /** Draws a frame. Returns the arguments of each call on the batch, in order, and the corners of Kaboom's sprites. */
  function draw() {
    const calls = [];
    const corners = [];
    // Vitest's spies are too slow for a whole campaign.
    const { sprite, turned, box, arc, corner } = Batch.prototype;
    const record = (...call) => calls.push(call);
    Object.assign(Batch.prototype, {
      sprite: record,
      turned: record,
      box: record,
      arc: record,
      corner(...values) {
        if (corners.push(values) % 4 === 0) record(frameAt(corners.slice(-4)), ...corners.at(-4));
      },
    });
    try {
      view.play(playable);
      frame();
    } finally {
      Object.assign(Batch.prototype, { sprite, turned, box, arc, corner });
    }
    return { calls, corners };
  }

  /** Runs a frame, and returns the words of its quads. */
  function quads() {
    const words = [];
    sent = words;
    frame();
    sent = null;
    return words;
  }

  // The scene starts at the end of the first frame.
  frame();
  return { k: view.kaboom, view, playable, frame, draw, quads, isAwake: () => waiting.size > 0 };
}
