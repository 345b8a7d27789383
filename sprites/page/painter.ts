/** A worker that renders every sprite and posts the `Pictures`. */
import { ROSTER } from "../roster.ts";

postMessage(Object.fromEntries(Object.entries(ROSTER).map(([name, { pictures }]) => [name, pictures])));
