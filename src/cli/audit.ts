/** `softkey-squadron audit`. */
import { MAX_CONTINUES } from "../sim/internal.ts";
import { auditFlight } from "../testing/audit/audit.ts";
import type { AuditReport, Finding } from "../testing/audit/report.ts";
import { CHECKS } from "../testing/audit/settings.ts";
import { auditText } from "../testing/audit/text.ts";
import { LOCAL_GAME, link } from "../testing/link.ts";
import { plotAudit } from "../testing/plot/audit.ts";
import { setUp } from "../testing/run.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import { CONDITION_FLAGS, conditionsOf, DEFAULTS } from "./conditions.ts";
import { FAILED_EXIT_CODE, UsageError } from "./errors.ts";
import { checkDistinctFiles, writeOutput } from "./files.ts";
import { address, choices, decimal, describeFlags, path, readFlags, toggle, whole } from "./flags.ts";
import { loadModule, moduleIn, WITH_FLAG } from "./module.ts";
import { asJson, printable, printWarnings } from "./print.ts";
import { createProgress } from "./progress.ts";
import { chooseSubject, readSubjectFile, subjectFlags, warningsOf } from "./subjects.ts";

const FLAGS = {
  with: WITH_FLAG,
  ...CONDITION_FLAGS,
  continues: whole(
    "How many continues a run takes; all in the campaign, and none in a stage",
    0,
    MAX_CONTINUES,
  ),
  seed: whole("Seeds the flights and the search; 1 if not given", 0, 2 ** 32 - 1),
  checks: choices(`${CHECKS.join(", ")}, or several with commas; all if not given`, CHECKS),
  effort: decimal("Multiplies the number of ways of flying that are tried; 1 if not given", 0, 100),
  trials: whole("How many further seeds a finding is flown on; 8 if not given", 0, 1000),
  seconds: decimal("Lasting this long counts as getting through", 0.1, 3600),
  "to-stage": whole("In the campaign, clearing this stage counts as getting through", 1, 1000),
  json: toggle("Print JSON instead of text"),
  plot: path("Draw the heat map and the exploits as SVG"),
  game: address(`The game that the links open; ${LOCAL_GAME} if not given`),
  help: toggle("Show this help"),
};

const helpFor = (catalogue: Catalogue): string => `Usage: softkey-squadron audit [flags]

Says whether something can be flown unhurt, where it is safe to sit, and whether it can be cheesed.
It exits with ${FAILED_EXIT_CODE} if it finds a flaw. \`sim --list\` has the names.

What to audit
${describeFlags(subjectFlags(catalogue))}

How
${describeFlags(FLAGS)}

Examples
  softkey-squadron audit --wave red-flag --plot red-flag.svg
  softkey-squadron audit --with enemies.ts --enemy moth
  softkey-squadron audit --campaign --checks exploits`;

/** Each flight is given as its link. */
function jsonOf(report: AuditReport, linkTo: (finding: Pick<Finding, "flight">) => string): object {
  const linked = <T extends Pick<Finding, "flight">>({ flight, ...finding }: T): object => ({
    ...finding,
    link: linkTo({ flight }),
  });
  const { oracle, safeSpots, heatMap, exploits, nearest } = report;
  return {
    ...report,
    oracle: oracle && linked(oracle),
    safeSpots: safeSpots.map(linked),
    heatMap: heatMap.map((seats) => seats.map(({ x, y, seconds, safe }) => ({ x, y, seconds, safe }))),
    exploits: exploits.map(linked),
    nearest: nearest.map(linked),
  };
}

export async function audit(args: string[]): Promise<void> {
  const module = moduleIn(args);
  const catalogue = catalogueOf(module ? await loadModule(module) : undefined);
  const values = readFlags(args, { ...subjectFlags(catalogue), ...FLAGS });
  if (values.help) return console.log(helpFor(catalogue));
  checkDistinctFiles({ "--with": module, "--file": values.file, "--plot": values.plot });
  const choice = chooseSubject(values, catalogue, await readSubjectFile(values));
  printWarnings(warningsOf(catalogue, choice));
  const { checks, effort, trials, seconds, seed, "to-stage": toStage } = values;
  const isCampaign = choice.subject === "campaign";
  if (toStage && (!isCampaign || toStage > catalogue.content.stages.length))
    throw new UsageError("--to-stage: expected one of the campaign's stages, with --campaign");
  if (effort === 0 && checks?.every((check) => check === "exploits"))
    throw new UsageError("--effort: expected more than 0, or --checks exploits has nothing to try");

  const { kinds, stages } = catalogue.own;
  const { setup, cast } = setUp(choice.subject, {
    ...conditionsOf(choice, values),
    ...{ seed, stages, kinds: [...kinds, ...(choice.kinds ?? [])] },
    continues: values.continues ?? isCampaign,
  });
  const progress = createProgress(process.stderr);
  const report = auditFlight(setup, cast.content, { checks, effort, trials, seconds, toStage }, (share) =>
    progress.show(() => `Auditing: ${Math.floor(100 * share)}%`),
  );
  progress.clear();

  const linkTo = ({ flight }: Pick<Finding, "flight">): string => link(flight, cast.content, values.game);
  const { level = DEFAULTS.level, plane = DEFAULTS.plane } = values;
  const title = `${printable(choice.name)}: ${level} level, ${plane}`;
  if (values.json) console.log(asJson({ subject: choice.name, level, plane, ...jsonOf(report, linkTo) }));
  else console.log(`${title}\n\n${auditText(report, linkTo)}`);
  if (values.plot) writeOutput("--plot", values.plot, plotAudit(report, title));
  if (!report.passed) process.exitCode = FAILED_EXIT_CODE;
}
