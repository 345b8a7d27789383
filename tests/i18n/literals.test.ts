import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

const TEXT_ATTRIBUTES = new Set([
  ...["label", "title", "detail", "hint", "text", "placeholder", "alt", "disabled", "aside", "note"],
  ...["footnote", "above", "below", "data-hint", "aria-label", "aria-description", "aria-valuetext"],
]);
const MESSAGE_CALLS = new Set(["t", "msg", "msgIn", "plural"]);
const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];

/** The expressions whose text an expression can show: both sides of a choice, and the pieces of a sum or template. */
function piecesOf(node) {
  if (node?.type === "JSXExpressionContainer") return piecesOf(node.expression);
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(piecesOf);
  if (node?.type === "LogicalExpression" || (node?.type === "BinaryExpression" && node.operator === "+"))
    return [node.left, node.right].flatMap(piecesOf);
  if (node?.type === "TemplateLiteral") return [...node.quasis, ...node.expressions.flatMap(piecesOf)];
  return node ? [node] : [];
}

function hasLetters({ type, value }) {
  const text = type === "TemplateElement" ? value.cooked : value;
  return typeof text === "string" && /\p{L}/u.test(text.replace(/&\w+;/g, ""));
}

/** What a source file would show in English whatever the language. */
function faultsIn(path, code) {
  // Most files have neither markup nor a message, and need not be parsed.
  if (!path.endsWith(".tsx") && !/\b(t|msg|msgIn|plural)\(/.test(code)) return [];
  const faults = [];
  const report = ({ start }, fault) =>
    faults.push(`${path}:${code.slice(0, start).split("\n").length} ${fault}`);
  function checkShown(node) {
    if (piecesOf(node).some(hasLetters)) report(node, "text outside the catalogue");
  }

  let depth = 0;
  const visitor = {
    JSXElement: ({ children }) => children.forEach(checkShown),
    JSXFragment: ({ children }) => children.forEach(checkShown),
    JSXAttribute: ({ name, value }) => TEXT_ATTRIBUTES.has(name.name) && checkShown(value),
    CallExpression(node) {
      const { name } = node.callee;
      if (!MESSAGE_CALLS.has(name)) return;
      if (name === "t" && depth === 0) report(node, "translated only once, as the module loads");
      if (node.arguments.flatMap(piecesOf).some(({ type }) => type === "TemplateElement"))
        report(node, "a template literal as a message");
    },
  };
  for (const type of FUNCTIONS)
    Object.assign(visitor, { [type]: () => depth++, [`${type}:exit`]: () => depth-- });
  new Visitor(visitor).visit(parseSync(path, code, { preserveParens: false }).program);
  return faults;
}

test.each([
  ["const A = () => <p>Play</p>", "outside"],
  ["const A = () => <>{won ? t(a) : 'Lost'}</>", "outside"],
  ["const A = () => <Item label='Play' />", "outside"],
  ["const A = () => <p aria-label={n > 0 && (`Stage ` + n)} />", "outside"],
  ["const NAMES = { easy: t('Easy') }", "only once"],
  ["const name = () => t(won ? `Won` : 'Lost')", "template"],
])("%s is caught", (code, fault) => {
  expect(faultsIn("page.tsx", code)).toEqual([expect.stringContaining(fault)]);
});

test("all that the pages show goes through the catalogue, in the language of the moment", () => {
  const paths = readdirSync("src", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => faultsIn(`src/${path}`, readFileSync(`src/${path}`, "utf8")))).toEqual([]);
});
