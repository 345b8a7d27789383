import { rival } from "./duel-report.ts";
import { levels } from "./report.ts";
import type { Section } from "./section.ts";

export const SECTIONS: Section[] = [levels, rival];
