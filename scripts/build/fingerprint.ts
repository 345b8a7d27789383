import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A short name for the source in a folder. It changes with any edit, but not with the line ends of a checkout. */
export function fingerprint(folder: URL): string {
  const root = fileURLToPath(folder);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts"));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(readFileSync(join(root, file), "utf8").replaceAll("\r", ""));
  return hash.digest("hex").slice(0, 12);
}
