/** What `sim` prints for people. */
import { FIGURES, KIND_FIGURES, type Report } from "./report.ts";
import { CATALOGUE } from "./subjects.ts";

const LINE_WIDTH = 96;

type Cell = string | number;

/** Words are set to the left and numbers to the right, lined up on the point. */
function table(head: readonly string[], rows: Cell[][]): string {
  const columns = head.map((name, index) => {
    const cells = rows.map((row) => row[index] ?? "");
    const isWords = cells.some((cell) => typeof cell === "string");
    const digits = name === "threat" ? 2 : cells.every(Number.isInteger) || name === "score" ? 0 : 1;
    const texts = [
      name,
      ...cells.map((cell) => (isWords ? String(cell) : Number(cell).toFixed(digits).replace(/\.0$/, "  "))),
    ];
    const width = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => (isWords ? text.padEnd(width) : text.padStart(width)));
  });
  return [head, ...rows]
    .map((_, line) =>
      columns
        .map((texts) => texts[line])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function reportText({ subject, pilot, level, plane, runs, mean }: Report): string {
  const several = runs.length > 1;
  const figures = FIGURES.filter((figure) => figure !== "stage" || subject === "campaign");
  const rows = runs.map((run) => [String(run.seed), run.result, ...figures.map((figure) => run[figure])]);
  const won = runs.filter(({ result }) => result === "won").length;
  const decided = runs.some(({ result }) => result === "won" || result === "lost");
  if (several)
    rows.push(["mean", decided ? `${won}/${runs.length} won` : "", ...figures.map((figure) => mean[figure])]);
  const kinds = Object.entries(mean.kinds).map(([kind, counts]) => [
    kind,
    ...KIND_FIGURES.map((figure) => counts[figure]),
  ]);
  return [
    // A wave file chooses its own name, which must not be able to steer the terminal.
    `${subject.replace(/\p{Cc}/gu, " ")}: ${pilot} pilot, ${level} level, ${plane}`,
    table(["seed", "result", ...figures], rows),
    table([several ? "enemy (mean)" : "enemy", ...KIND_FIGURES], kinds),
  ].join("\n\n");
}

function section(heading: string, names: readonly string[]): string {
  const lines = names.join(" ").match(new RegExp(`\\S.{0,${LINE_WIDTH}}(?= |$)`, "g")) ?? [];
  return [heading, ...lines].join("\n  ");
}

export const catalogueText = (): string =>
  [
    ...CATALOGUE.stages.map(({ stage, title, waves }) =>
      section(`--stage ${stage} (${title}), or --wave`, waves),
    ),
    section("--enemy", CATALOGUE.enemies),
    section("--pilot", CATALOGUE.pilots),
    section("--level", CATALOGUE.levels),
    section("--plane", CATALOGUE.planes),
  ].join("\n\n");
