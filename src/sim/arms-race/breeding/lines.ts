/** The names of bred families, and who comes from whom. */
import { msg, msgTable, type Phrase } from "../../message.ts";
import type { Design } from "./genes.ts";

// Translators: The name of a bred family of enemy planes. Each is a weed or a thorny plant, and no two may be the same.
export const LINES = msgTable([
  ...["Thorn", "Nettle", "Briar", "Hemlock", "Bramble", "Thistle", "Burr", "Gorse", "Teasel", "Sedge", "Ivy"],
  ...["Bindweed", "Dodder", "Spurge", "Henbane", "Yarrow", "Darnel", "Tansy", "Vetch", "Rue", "Madder"],
]);

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Such as "Thorn III". The first of a line goes by its name alone. */
export const titleOf = ({ line, rank }: Pick<Design, "line" | "rank">): string =>
  rank <= 1 ? line : `${line} ${NUMERALS[rank - 1] ?? rank}`;

/** Packs, links and saves hold a bred title in English. This takes one with a numeral apart again, to be translated. */
export function bredPhraseOf(title: string): Phrase | undefined {
  const [, line = "", numeral = ""] = title.match(/^(\w+) ([IVX]+|\d+)$/) ?? [];
  if (!LINES.includes(line)) return undefined;
  // Translators: A bred enemy's name, such as "Thorn III": its family, and its generation as a numeral.
  return msg("{family} {numeral}", { family: { text: line }, numeral });
}

export const isBredTitle = (title: string): boolean => LINES.includes(title) || !!bredPhraseOf(title);

/** Some designs, then their parents, and so on back, each once. */
export function ancestryOf(designs: readonly Design[], known: readonly Design[]): Design[] {
  const family = new Set(designs);
  for (const { parents } of family)
    for (const design of known) if (parents.includes(design.id)) family.add(design);
  return [...family];
}
