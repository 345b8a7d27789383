import { createHash } from "node:crypto";
import { readSource } from "./source.ts";

/** A short name for the source in a folder. It changes with any edit. */
export const fingerprint = (folder: URL): string =>
  createHash("sha256").update(readSource(folder)).digest("hex").slice(0, 12);
