import { alerts } from "./alerts.ts";
import { arc } from "./arc.ts";
import { planes, weapons } from "./arsenal.ts";
import { blind } from "./blind.ts";
import { breeding } from "./breeding.ts";
import { cards } from "./cards.ts";
import { career } from "./career.ts";
import { daily } from "./daily.ts";
import { drafts } from "./drafts.ts";
import { rival } from "./duel-report.ts";
import { fates } from "./fates.ts";
import { fight } from "./fight.ts";
import { forks } from "./forks.ts";
import { ladder } from "./ladder.ts";
import { levels } from "./levels.ts";
import { loadouts } from "./loadouts.ts";
import { minds } from "./minds/report.ts";
import { pairs } from "./pairs.ts";
import type { Section } from "./section.ts";
import { stalling } from "./stalling.ts";

export const SECTIONS: Section[] = [
  minds,
  arc,
  levels,
  fight,
  blind,
  ladder,
  planes,
  weapons,
  forks,
  stalling,
  rival,
  fates,
  career,
  loadouts,
  pairs,
  daily,
  drafts,
  cards,
  breeding,
  alerts,
];
