/** Two pages that are compared take turns this many times, and each figure is the median of the rounds. */
export const ROUNDS = 3;

export const count = (value, decimals = 0) =>
  value.toLocaleString("en-GB", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** The least value that `share` of the values are at or under. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** Prints rows of text as a Markdown table. The first row is the head. */
export function table([head, ...body]) {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  console.log(`${[head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n")}\n`);
}

export const atMost = (name, value, limit, decimals) => ({
  name,
  figure: count(value, decimals),
  goal: `at most ${limit.toLocaleString("en-GB")}`,
  met: value <= limit,
});
