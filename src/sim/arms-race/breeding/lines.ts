/** The names of bred families, and who comes from whom. */
import type { Design } from "./genes.ts";

export const LINES = [
  ...["Thorn", "Nettle", "Briar", "Hemlock", "Bramble", "Thistle", "Burr", "Gorse", "Teasel", "Sedge", "Ivy"],
  ...["Bindweed", "Dodder", "Spurge", "Henbane", "Yarrow", "Darnel", "Tansy", "Vetch", "Rue", "Madder"],
];

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Such as "Thorn III". The first of a line goes by its name alone. */
export const titleOf = ({ line, rank }: Pick<Design, "line" | "rank">): string =>
  rank <= 1 ? line : `${line} ${NUMERALS[rank - 1] ?? rank}`;

/** Some designs, then their parents, and so on back, each once. */
export function ancestryOf(designs: readonly Design[], known: readonly Design[]): Design[] {
  const family = new Set(designs);
  for (const { parents } of family)
    for (const design of known) if (parents.includes(design.id)) family.add(design);
  return [...family];
}
