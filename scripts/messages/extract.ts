/** Finds the messages in a source file, for Lingui's catalogues. */
import { type ESTree, parseSync, Visitor } from "vite";
import type { Phrase } from "../../src/sim/message.ts";

/** Functions that take a message, and which argument it is. */
const CALLS: Record<string, number> = { t: 0, msg: 0 };

/** The game's content is written as anyone's is, with plain strings. So in the simulation these are messages too. */
const CONTENT_CALLS: Record<string, number> = {
  ...{ wren: 0, badger: 0, vixen: 0, overlord: 0 },
  ...{ px: 1, pxPerSecond: 1, seconds: 1, perSecond: 1, degrees: 1, degreesPerSecond: 1, share: 1, count: 1 },
};
const CONTENT_FIELDS = [
  "title",
  "shortTitle",
  "summary",
  "briefing",
  "about",
  "thinks",
  "beat",
  "hint",
  "rule",
  "goal",
  "text",
];

const NOTE = "Translators:";

export interface Found extends Phrase {
  /** From a comment that begins "Translators:", on the line above. */
  note?: string;
}

/** The strings that an expression can be, looking into lists and both sides of a choice. */
function stringsIn(node: ESTree.Node | null | undefined): string[] {
  if (node?.type === "Literal") return typeof node.value === "string" && node.value ? [node.value] : [];
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(stringsIn);
  if (node?.type === "LogicalExpression") return stringsIn(node.right);
  return node?.type === "ArrayExpression" ? node.elements.flatMap(stringsIn) : [];
}

export function messagesIn(path: string, code: string): Found[] {
  const { program, comments } = parseSync(path, code);
  const isContent = /(^|[\\/])src[\\/]sim[\\/]/.test(path);
  const calls = isContent ? { ...CALLS, ...CONTENT_CALLS } : CALLS;
  const notes = comments.filter(({ value }) => value.trim().startsWith(NOTE));
  const found: Found[] = [];

  function add(at: ESTree.Node, texts: string[], rest?: Partial<Phrase>): void {
    const above = notes.find(
      ({ end }) => end < at.start && code.slice(end, at.start).split("\n").length === 2,
    );
    const note = above?.value.trim().slice(NOTE.length).trim();
    for (const text of texts) found.push({ text, ...rest, note });
  }

  new Visitor({
    CallExpression(node) {
      if (node.callee.type !== "Identifier") return;
      const { name } = node.callee;
      const argument = (index: number): string[] => stringsIn(node.arguments[index]);
      if (name === "plural") add(node, argument(2), { one: argument(1)[0] });
      else if (name === "msgIn") add(node, argument(1), { context: argument(0)[0] });
      else if (Object.hasOwn(calls, name)) add(node, argument(calls[name] as number));
    },
    Property(node) {
      const { key, value } = node;
      if (isContent && key.type === "Identifier" && CONTENT_FIELDS.includes(key.name))
        add(node, stringsIn(value));
    },
  }).visit(program);
  return found;
}
