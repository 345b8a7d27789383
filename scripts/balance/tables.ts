export interface Aim {
  aim: string;
  found: string;
  met: boolean;
}

export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const aimsTable = (aims: Aim[], seeds: number): string =>
  table(
    ["Aim", `Over ${seeds} seeds`, "Met"],
    aims.map(({ aim, found, met }) => [aim, found, met ? "yes" : "no"]),
  );
