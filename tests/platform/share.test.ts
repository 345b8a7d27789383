import { afterEach, expect, test, vi } from "vitest";
import { saveFile, shareFile, shareLink } from "../../src/platform/share.ts";

const FILE = new File(["picture"], "result.png");
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";

function device({ refusal, ...facts } = {}) {
  const share = vi.fn(() => (refusal ? Promise.reject(new DOMException("", refusal)) : Promise.resolve()));
  const download = vi.fn();
  vi.stubGlobal("navigator", { userAgent: "Android", share, canShare: () => true, ...facts });
  vi.stubGlobal("document", { createElement: () => ({ click: download }) });
  return { share, download };
}

afterEach(() => vi.unstubAllGlobals());

test("a link is shared inside its text, once", async () => {
  const { share } = device();
  await shareLink("https://example.test/?play=daily", "Beat that!");
  expect(share.mock.calls).toEqual([[{ text: "Beat that!\nhttps://example.test/?play=daily" }]]);
});

test.each([
  ["NotAllowedError", "requested", 1],
  ["AbortError", "cancelled", 0],
  [undefined, "shared", 0],
])("a file that meets %s on the share sheet is %s", async (refusal, outcome, downloads) => {
  const { download } = device({ refusal });
  expect(await shareFile(FILE)).toBe(outcome);
  expect(download).toHaveBeenCalledTimes(downloads);
});

test.each([
  ["a Mac's Dock", 0, "requested"],
  ["an iPad's home screen", 5, "shared"],
])("a file that is saved from %s", async (_, maxTouchPoints, outcome) => {
  device({ userAgent: MAC, standalone: true, maxTouchPoints });
  expect(await saveFile(FILE)).toBe(outcome);
});
