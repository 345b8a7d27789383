import { measure } from "./measure.ts";

process.on("message", (seed: number) => process.send?.(measure(seed)));
