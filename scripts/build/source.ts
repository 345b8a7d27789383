import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** All the TypeScript in a folder as one text, the same whatever the system and the line ends of a checkout. */
export function readSource(folder: URL): string {
  const root = fileURLToPath(folder);
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts"))
    .sort()
    .map((file) => readFileSync(join(root, file), "utf8").replaceAll("\r", ""))
    .join("");
}
