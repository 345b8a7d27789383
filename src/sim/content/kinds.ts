import type { EnemyKind } from "../ai/index.ts";
import { KINDS as NAMED } from "./index.ts";

// biome-ignore lint/style/noRestrictedImports: this file only forwards, and is no part of the content
export { kindOf } from "../built-in.ts";
export const KINDS: Record<string, EnemyKind> = NAMED;
