// biome-ignore lint/style/noRestrictedImports: this file only forwards, and is no part of the content
export { stageOf } from "../built-in.ts";
export { STAGES } from "./index.ts";
