import { decode } from "fast-png";
import { expect, test } from "vitest";
import { toPng } from "../../src/platform/png.ts";

test("a picture's file gives back its pixels, with sound checksums", async () => {
  const [width, height] = [300, 7];
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => (at * at) % 251);
  const file = await toPng({ width, height, data });
  const read = decode(await file.arrayBuffer(), { checkCrc: true });
  expect([read.width, read.height, ...read.data]).toEqual([width, height, ...data]);
});
