/** The stages of an author's site, and the player's record on them. Only such a site loads this file. */
import { computed } from "@preact/signals";
import type { SitePage } from "../platform/site.ts";
import type { Save } from "../save/save.ts";
import {
  BUILT_IN,
  checksum,
  contentOf,
  type EnemyKind,
  LEVEL_RULES,
  type Stage,
  type World,
} from "../sim/internal.ts";
import { bundleOf, extendContent, stagesOf, withOnlyStage } from "../sim/tooling.ts";
import { optionsForOwnStage, type RunOptions } from "./run-options.ts";
import type { Services } from "./services.ts";

export interface SiteStage {
  stage: Stage;
  boss: EnemyKind;
  options: RunOptions;
  recordIn(save: Save): { best: number; cleared: boolean };
}

export interface Site {
  title: string;
  stages: SiteStage[];
  /** From now on, notes a stage's best score in the save each time that its run stops. */
  keepRecords(services: Pick<Services, "state" | "store">): void;
}

/**
 * A record is among the career's bests. It goes by the stage's title, so the author may reorder the stages, and by a
 * checksum of that, as a title may be longer than a save's names.
 */
const namesOf = ({ title }: Stage): { best: string; cleared: string } => ({
  best: `site best ${checksum(title)}`,
  cleared: `site cleared ${checksum(title)}`,
});

function withRecord(save: Save, stage: Stage, { score, status }: World): Save {
  const { best, cleared } = namesOf(stage);
  const bests = { ...save.career.bests, [best]: Math.max(score, save.career.bests[best] ?? 0) };
  if (status === "won") bests[cleared] = 1;
  return { ...save, career: { ...save.career, bests } };
}

export function siteOf(title: string, exports: Record<string, unknown>): Site {
  const module = bundleOf(exports);
  const content = extendContent(BUILT_IN, module.kinds, []);
  // A pack says what threat it is meant for.
  const { threat = LEVEL_RULES.normal.start } = (exports.default ?? {}) as { threat?: number };
  const stages = stagesOf(module).map((stage): SiteStage => {
    const { best, cleared } = namesOf(stage);
    return {
      stage,
      boss: content.kinds.get(stage.boss) as EnemyKind,
      options: optionsForOwnStage({ ...withOnlyStage(content, stage), isSiteStage: true }, threat),
      recordIn: ({ career: { bests } }) => ({ best: bests[best] ?? 0, cleared: cleared in bests }),
    };
  });

  function keepRecords({ state, store }: Pick<Services, "state" | "store">): void {
    computed(() => state.value.phase).subscribe((phase) => {
      const world = state.value.run?.world;
      if (!world || (phase !== "paused" && phase !== "ended")) return;
      // The lab flies the same stages with other content, and at any threat.
      const flown = stages.find(({ options }) => options.content === contentOf(world));
      if (flown) store.update((save) => withRecord(save, flown.stage, world));
    });
  }

  return { title, stages, keepRecords };
}

export const loadSite = async ({ title, moduleUrl }: SitePage): Promise<Site> =>
  siteOf(title, await import(/* @vite-ignore */ moduleUrl));
