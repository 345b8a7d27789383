import { career } from "./career.ts";
import { rival } from "./duel-report.ts";
import { minds } from "./minds/report.ts";
import { levels } from "./report.ts";
import type { Section } from "./section.ts";

export const SECTIONS: Section[] = [minds, levels, rival, career];
