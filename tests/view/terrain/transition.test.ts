import { afterEach, describe, expect, test, vi } from "vitest";
import { paintBand } from "../../../src/view/terrain/band.ts";
import { paintInPage, startPainting } from "../../../src/view/terrain/orders.ts";
import { createScreen, differences, truePicture, workerTaking } from "./screen.ts";

afterEach(() => vi.unstubAllGlobals());

const bare = (landscape) => ({ landscape, sites: [] });

test("the first frame shows the whole picture, with no cover", () => {
  const screen = createScreen(workerTaking(9));
  screen.frame(bare("islands"), 700);
  expect(screen.transition.cover).toBe(0);
  expect(differences(screen.picture(), truePicture(bare("islands"), 700))).toBe(0);
});

describe.each([
  ["the page", paintInPage],
  ["a worker", workerTaking(2)],
])("painted by %s", (_, painter) => {
  const site = { ground: "land", x: 120, distance: 800, radius: 20 };

  test.each([
    ["to a new landscape", bare("city"), 0],
    ["backwards", bare("islands"), 700],
    ["by exactly the ring's length", bare("islands"), 1768],
    ["to the same place in a run with other sites", { landscape: "islands", sites: [site] }, 1000],
  ])("a jump %s shows the old picture until the cover is whole, and then the new", (_, scenery, scroll) => {
    const screen = createScreen(painter);
    const before = screen.settle(bare("islands"), 1000);
    do {
      screen.frame(scenery, scroll);
      expect(differences(screen.picture(), before)).toBe(0);
    } while (screen.transition.cover < 1);
    const after = screen.settle(scenery, scroll);
    expect(differences(after, before)).toBeGreaterThan(0);
    expect(differences(after, truePicture(scenery, scroll))).toBe(0);
  });

  test.each([
    ["a rewind", -4],
    ["a fast-forward", 15],
  ])("%s needs no cover", (_, step) => {
    const screen = createScreen(painter);
    screen.settle(bare("canyon"), 2000);
    for (let frame = 0; frame <= 60; frame++) {
      screen.frame(bare("canyon"), 2000 + frame * step);
      expect(screen.transition.cover).toBe(0);
    }
    expect(differences(screen.picture(), truePicture(bare("canyon"), 2000 + 60 * step))).toBe(0);
  });
});

test("ground that would be gone before it was painted is not ordered", () => {
  const painter = vi.fn(workerTaking(1));
  const screen = createScreen(painter);
  screen.settle(bare("city"), 0);
  painter.mockClear();
  for (let frame = 1; frame < 30; frame++) screen.frame(bare("city"), 500 * frame);
  expect(painter).not.toHaveBeenCalled();
});

describe("the ground still comes, if the worker", () => {
  /** `hear` is what the worker does with an order. */
  function screenWith(hear, hasLoaded = true) {
    const worker = { terminate: vi.fn(), postMessage: vi.fn((order) => hear(worker, order)) };
    vi.stubGlobal("Worker", new Proxy(class {}, { construct: () => worker }));
    const screen = createScreen(startPainting("worker.js"));
    screen.frame(bare("islands"), 0);
    if (hasLoaded) worker.onmessage({ data: [] });
    expect(differences(screen.settle(bare("arctic"), 0), truePicture(bare("arctic"), 0))).toBe(0);
    return worker;
  }

  test("answers", () => {
    const worker = screenWith(({ onmessage }, { scenery, bands }) =>
      onmessage({ data: bands.map((band) => paintBand(scenery, band)) }),
    );
    expect(worker.postMessage).toHaveBeenCalled();
    expect(worker.terminate).not.toHaveBeenCalled();
  });

  test("never loads", () => {
    expect(screenWith(() => {}, false).postMessage).not.toHaveBeenCalled();
  });

  test.each([
    ["throws", ({ onerror }) => onerror(new Event("error"))],
    ["falls silent", () => {}],
  ])("%s", (_, hear) => {
    const worker = screenWith(hear);
    expect(worker.postMessage).toHaveBeenCalledOnce();
    expect(worker.terminate).toHaveBeenCalledOnce();
  });
});
