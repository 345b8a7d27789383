/** Fills in the parts of the docs that lie between `<!-- name -->` and `<!-- end -->`. */
import { readdirSync, readFileSync } from "node:fs";
import type { Parameter } from "../../src/sim/ai/index.ts";
import { type MindNode, NODE_TYPES } from "../../src/sim/tooling.ts";
import { guns, moves, traits, tree, when } from "../../src/testing/index.ts";
import { table } from "../balance/tables.ts";
import type { Entry } from "./entry.ts";
import { GUNS } from "./guns.ts";
import { MINDS } from "./minds.ts";
import { MOVEMENT } from "./movement.ts";

export const DOCS = new URL("../../docs/", import.meta.url);
export const PAGES = ["../README.md", ...readdirSync(DOCS).filter((name) => name.endsWith(".md"))].map(
  (name) => new URL(name, DOCS),
);
export const ENTRIES = [...MOVEMENT, ...MINDS, ...GUNS];

const EXAMPLES = new URL("../../tests/testing/examples/", import.meta.url);
/** An example that has this line is shown only from there on. */
const SHOWN_FROM = "// Shown in the docs:\n";

const { ordered, partLost, reachedPhase, ...plain } = when;
const CONDITIONS = [
  ...Object.values(plain).map((make) => make()),
  ordered(""),
  partLost(""),
  reachedPhase(1),
].toSorted((a, b) => (a.name < b.name ? -1 : 1));
const TRIGGER = guns.single().parameters;

/** Where its plot is, from the docs. */
export const plotOf = ({ title }: Entry): string => `ai/${title.toLowerCase().replaceAll(" ", "-")}.svg`;

/** As the kit spells it. */
function nameOf({ name, program }: MindNode): string {
  if (program) return `\`guns.${name}\``;
  const [group] =
    Object.entries({ moves, guns, traits, when, tree }).find(([, offered]) => name in offered) ?? [];
  return `\`${group}.${name}\``;
}

const amount = (value: number, { unit }: Parameter): string =>
  unit === "count" || unit === "share" ? `${value}` : `${value}${/^[°/]/.test(unit) ? "" : " "}${unit}`;

const rowOf = ([name, parameter]: [string, Parameter]): string[] => [
  `\`${name}\``,
  amount(parameter.value, parameter),
  `${parameter.min} to ${parameter.max}`,
  parameter.about,
];

const PARAMETER_HEADS = ["Parameter", "Default", "Range", "Meaning"];

/** A gun lists one of the parameters that all guns share only if it has a default of its own for it. */
function describe(node: MindNode): string {
  const rows = Object.entries(node.parameters)
    .filter(([name, parameter]) => parameter !== TRIGGER[name] || name in node.values)
    .map(([name, parameter]) =>
      rowOf([name, { ...parameter, value: Number(node.values[name] ?? parameter.value) }]),
    );
  const lines = rows.map(([name, value, range, about]) => `  - ${name}: ${about} (${value}; ${range})`);
  return [`- **${nameOf(node)}**: ${node.about}`, ...lines].join("\n");
}

const section = (entry: Entry): string =>
  [
    `### ${entry.title}`,
    `<img src="${plotOf(entry)}" alt="A plot: ${entry.title}" width="200" align="right">`,
    entry.caption,
    entry.nodes.map(describe).join("\n"),
    '<br clear="right">',
  ].join("\n\n");

function summaryRow(node: MindNode): string[] {
  const parameters = Object.entries(node.parameters).map(rowOf);
  const words = parameters.map(([name, value, range, about]) => `${name}: ${about} (${value}; ${range})`);
  return [nameOf(node), node.about, words.join("<br>")];
}

const PLOTTED = ENTRIES.flatMap(({ nodes }) => nodes);

/** The vocabulary's behaviours that no entry shows. */
const OTHERS = [
  ...[...NODE_TYPES.values()].map(({ sample }) => sample),
  traits.bounty({ name: "", title: "", points: 0 }),
].filter(
  ({ type, about, children }) =>
    type === "behaviour" && !children && PLOTTED.every((node) => node.about !== about),
);

const TREE_NODES = [...NODE_TYPES.values()].flatMap(({ sample, children }) => (children ? sample : []));

function example(file: string): string {
  const code = readFileSync(new URL(file, EXAMPLES), "utf8").split(SHOWN_FROM).at(-1);
  return `\`\`\`ts\n${code}\`\`\``;
}

const PARTS: Record<string, string> = {
  movement: MOVEMENT.map(section).join("\n\n"),
  minds: MINDS.map(section).join("\n\n"),
  others: OTHERS.map(describe).join("\n"),
  nodes: table(["Node", "What it does", "Parameter (default; range)"], TREE_NODES.map(summaryRow)),
  trigger: table(PARAMETER_HEADS, Object.entries(TRIGGER).map(rowOf)),
  guns: GUNS.map(section).join("\n\n"),
  conditions: table(["Condition", "True when", "Parameter (default; range)"], CONDITIONS.map(summaryRow)),
};

export const fillIn = (page: string): string =>
  page.replace(
    /^<!-- (\S+) -->\n.*?^<!-- end -->$/gms,
    (_, name: string) => `<!-- ${name} -->\n${PARTS[name] ?? example(name)}\n\n<!-- end -->`,
  );
