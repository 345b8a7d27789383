/** The package has no source to read, so its build replaces this module with the value: see scripts/build/stamp-rules.ts. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../sim", import.meta.url));

/** The same text whatever the system and the line ends of a checkout. */
const source = readdirSync(root, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"))
  .sort()
  .map((file) => readFileSync(join(root, file), "utf8").replaceAll("\r", ""))
  .join("");

/** A fingerprint of the simulation's source, which changes with any edit. The page is built with it too. */
export const RULES: string = createHash("sha256").update(source).digest("hex").slice(0, 12);
