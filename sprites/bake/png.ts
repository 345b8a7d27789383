import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initSync, optimise } from "@jsquash/oxipng/codec/pkg/squoosh_oxipng.js";
import { encode } from "fast-png";
import type { Picture } from "../kit/picture.ts";
import { PALETTE } from "../palette.ts";

/** Higher levels take longer, and gain nothing on these pictures. */
const OXIPNG_LEVEL = 2;

// The package's main entry fetches its WebAssembly by URL, which Node cannot do for a file.
initSync(
  readFileSync(createRequire(import.meta.url).resolve("@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm")),
);

/** An indexed PNG, compressed losslessly. */
export function toPng({ width, height, pixels }: Picture): Uint8Array {
  const png = encode({ width, height, channels: 1, data: pixels, palette: PALETTE });
  return optimise(png, OXIPNG_LEVEL, false, false);
}
