import { beforeAll, describe, expect, test, vi } from "vitest";
import { ATLAS_WIDTH, SPARE_SHELF_PX, SPARE_SHELVES } from "../../sprites/layout.ts";
import { overlaps } from "../../src/view/captions/box.ts";
import { headingOf, LARGE, memo, SMALL, stack, typeset, wrap, write } from "../../src/view/text/index.ts";
import { cacheRunsIn, frameOfRun, paintWantedRuns } from "../../src/view/text/run-cache.ts";
import { runOf } from "../../src/view/text/runs.ts";
import { speak } from "../i18n/stub-language.ts";
import { stubBrowser } from "./headless.ts";
import { alone, textOf, watch } from "./staging.ts";

beforeAll(() => void stubBrowser());

/** The atlas's characters that a text is drawn with, and what is left to the browser in brackets. */
const spelt = (text) =>
  typeset(SMALL, text)
    .stamps.map(({ frame, run }) => (run ? `[${run.text}]` : textOf([[frame]], SMALL)))
    .join("");
const wrapped = (...given) => wrap(SMALL, ...given).map(({ text }) => text);

describe("a line", () => {
  test.each([
    ["Été Größe", "E\u0301TE\u0301GRO\u0308SSE"],
    ["¡Ação, niño!", "¡AC\u0327A\u0303O,NIN\u0303O!"],
    ["«Йод» — ёж…", "«И\u0306OД»–E\u0308Ж..."],
    ["1\u00a0200\u202f%", "1200%"],
    ["第1关", "[第]1[关]"],
    ["Go 👩🏽‍✈️ สวัสดี", "GO[👩🏽‍✈️][สวัสดี]"],
    ["مرحلة 3 جديدة", "[مرحلة 3 جديدة]"],
  ])("spells %s", (text, glyphs) => expect(spelt(text)).toBe(glyphs));

  test("takes one quad for a letter with its outline", () => {
    const batch = { sprite: vi.fn() };
    write(batch, typeset(SMALL, "Best 12"), 0, 0);
    expect(batch.sprite).toHaveBeenCalledTimes(6);
  });

  test("is no wider for an accent, and keeps the line above clear of it", () => {
    expect(typeset(LARGE, "Ñ").width).toBe(typeset(LARGE, "N").width);
    const tops = (...texts) =>
      stack(
        texts.map((text) => typeset(SMALL, text)),
        2,
      ).lines.map(({ top }) => top);
    expect(tops("A", "B", "É")).toEqual([0, 9, 20]);
    expect(tops("É", "B")).toEqual([3, 12]);
  });
});

describe("wrapping", () => {
  test("breaks at spaces, but not at one that is no-break", () => {
    expect(wrapped("up by 1\u00a0200", 45)).toEqual(["UP BY", "1\u00a0200"]);
  });

  test("breaks Chinese anywhere but before a stop or after an opening bracket", () => {
    expect(wrapped("敌机来了，快躲开（左边）。", 46)).toEqual(["敌机来", "了，快躲", "开（左", "边）。"]);
  });

  test("hyphenates a word that is longer than a line, where its translator said if they did", () => {
    expect(wrapped("Zielsuchraketen", 68)).toEqual(["ZIELSUCHRA-", "KETEN"]);
    expect(wrapped("Zielsuch\u00adraketen", 68)).toEqual(["ZIELSUCH-", "RAKETEN"]);
    expect(wrapped("Zielsuch\u00adraketen", 200)).toEqual(["ZIELSUCHRAKETEN"]);
  });

  test.each(["W".repeat(200), "ก่อน".repeat(40), "🚀".repeat(90), "مرحلة ".repeat(30)])(
    "keeps a long title in any script within its room (%#)",
    (title) => {
      const { lines, width } = headingOf(title, 100);
      expect(width).toBeLessThanOrEqual(100);
      expect(lines.map(({ text }) => text.endsWith("…"))).toEqual([false, true]);
    },
  );
});

describe("the painted runs", () => {
  const han = (index) => runOf(LARGE, String.fromCodePoint(0x4e00 + index));
  function newAtlas() {
    const atlas = { width: ATLAS_WIDTH, height: 1000, update: vi.fn() };
    cacheRunsIn(atlas);
    return atlas;
  }
  function painted(run) {
    frameOfRun(run);
    while (paintWantedRuns());
    return frameOfRun(run);
  }

  test("are painted once, and again on the texture that follows a lost one", () => {
    const first = newAtlas();
    expect(painted(han(0))).toBe(painted(han(0)));
    expect(first.update).toHaveBeenCalledTimes(1);
    const second = newAtlas();
    expect(frameOfRun(han(0))).toBeUndefined();
    expect(painted(han(0))).toBeDefined();
    expect(second.update).toHaveBeenCalledTimes(1);
  });

  test("make room by dropping the oldest, and one that is in use never goes", () => {
    newAtlas();
    painted(han(0));
    const all = Array.from({ length: 1200 }, (_, index) => han(index));
    for (const run of all) {
      painted(run);
      expect(frameOfRun(han(0))).toBeDefined();
    }
    expect(frameOfRun(han(1))).toBeUndefined();
    const boxes = all.flatMap((run) => {
      const [left, top, width, height] = frameOfRun(run) ?? [];
      return width ? { left, top, width, height } : [];
    });
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
    expect(Math.min(...boxes.map(({ top }) => top))).toBe(1000 - SPARE_SHELVES * SPARE_SHELF_PX);
    while (paintWantedRuns());
  });

  test("are spread over frames when painting is slow", () => {
    const { update } = newAtlas();
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
    for (let index = 0; index < 10; index++) frameOfRun(han(index));
    paintWantedRuns();
    expect(update).toHaveBeenCalledTimes(2);
    while (paintWantedRuns());
    expect(update).toHaveBeenCalledTimes(10);
    clock.mockRestore();
  });
});

describe("a change of language", () => {
  test("makes what was remembered again", () => {
    const make = vi.fn((value) => ({ value }));
    const remembered = memo(make);
    expect(remembered(1)).toBe(remembered(1));
    speak("ru");
    remembered(1);
    expect(make).toHaveBeenCalledTimes(2);
  });

  test("wakes a paused field, and changes its HUD and its caption", async () => {
    const { tickWith, run, draw, frame, playable, isAwake } = await watch(alone("scout"));
    tickWith({ type: "extraLife" });
    run(60);
    expect(textOf(draw().calls, LARGE)).toContain("EXTRALIFE");
    playable.asleep = true;
    for (let frames = 0; frames < 500 && isAwake(); frames++) frame();
    expect(isAwake()).toBe(false);
    speak("ru");
    expect(isAwake()).toBe(true);
    const { calls } = draw();
    expect(textOf(calls, LARGE) + textOf(calls, SMALL)).toMatch(/^[Ж\d]+$/);
  });
});
