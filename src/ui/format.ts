import { hasAlerts, isRace } from "../career/arms-race.ts";
import { commaList, formatDate } from "../i18n/format.ts";
import { msgIn, plural, t } from "../i18n/index.ts";
import { LEVEL_WORDS } from "../i18n/names.ts";
import { isDated } from "../replay/run-config.ts";
import type { SuspendedRun } from "../save/save.ts";
import { dateOfSeed, hasOwnContent, MODE_RULES, type Mode, stageIn, type World } from "../sim/internal.ts";

export { clock, formatNumber, percent } from "../i18n/format.ts";

export const modeName = (mode: Mode): string => t(MODE_RULES[mode].shortTitle);

/** A mode with its date, stage or alert. */
const numbered = (mode: string, number: string | number): string =>
  // Translators: A mode and its date, stage or alert, as in "Mission 2" or "Daily 2026-12-25".
  t("{mode} {number}", { mode, number });

export const dailyName = (date: string): string => numbered(modeName("daily"), formatDate(date));

type Battle = Pick<World, "mode" | "level"> & Partial<Pick<World, "seed" | "stage">> & { alert?: number };

export function battleName({ mode, level, seed = 0, stage, alert }: Battle): string {
  const name = modeName(mode);
  if (isDated({ mode })) return numbered(name, formatDate(dateOfSeed(seed)));
  const number = (hasAlerts(mode) && alert) || (MODE_RULES[mode].boards === "stage" && stage);
  return commaList([number ? numbered(name, number) : name, t(LEVEL_WORDS[level])]);
}

/** An author's own title is shown as they wrote it. */
export function stageTitleOf(world: World): string {
  const { title } = stageIn(world);
  return hasOwnContent(world) ? title : t(title);
}

/** A stage from the lab goes by its own title. */
export const titleOf = (world: World): string =>
  hasOwnContent(world) ? stageIn(world).title : battleName({ ...world, alert: world.race?.alert });

export type RunSoFar = Pick<SuspendedRun, "checkpoint" | "toBeat">;

export const runName = ({ checkpoint, toBeat }: RunSoFar): string =>
  toBeat === null ? modeName(checkpoint.mode) : t(msgIn("a noun", "Challenge"));

export function runSummary(run: RunSoFar): string {
  const { checkpoint } = run;
  const { stage, seed } = checkpoint;
  // Translators: Points, in short. It is the {score} that ends a line about a saved run.
  const score = plural(checkpoint.score, "# pt", "# pts");
  const mode = runName(run);
  if (isDated(checkpoint))
    return t("{mode} {date}, {score}", { mode, date: formatDate(dateOfSeed(seed)), score });
  return isRace(checkpoint.mode)
    ? t("{mode}, round {round}, {score}", { mode, round: stage, score })
    : t("{mode}, stage {stage}, {score}", { mode, stage, score });
}
