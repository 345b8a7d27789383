/** The docs are packed with the package, so they may link only to what is packed with them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import project from "../package.json" with { type: "json" };

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "template/README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
/** npm packs these whatever `files` says. */
const ALWAYS_PACKED = ["README.md", "LICENSE"];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

const isPacked = (file) =>
  existsSync(file) && [...ALWAYS_PACKED, ...project.files].includes(file.split("/")[0]);

test.each(PAGES)("each link in %s leads to a packed file, and to a heading that it has", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !isPacked(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page, and every picture is shown on one", () => {
  const filesOf = (pages) => pages.flatMap(linksOf).map(({ file }) => file);
  const pictures = readdirSync("docs/screens").map((name) => `docs/screens/${name}`);
  expect(filesOf(["README.md"])).toEqual(
    expect.arrayContaining(PAGES.filter((page) => page.startsWith("docs/"))),
  );
  expect(filesOf(PAGES)).toEqual(expect.arrayContaining(pictures));
});

test("no page has npx run the command in a way that could fetch another package, or swallow its flags", () => {
  const commands = PAGES.flatMap(
    (page) => readFileSync(page, "utf8").match(/npx [^`\n]*softkey-squadron[^`\n]*/g) ?? [],
  );
  expect(commands).not.toEqual([]);
  expect(commands.filter((command) => !/^npx --no (-- |softkey-squadron( [^-]\S*)*$)/.test(command))).toEqual(
    [],
  );
});

test("each page that the source names is there", () => {
  const sources = ["src", "scripts", "sprites"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  );
  const named = sources.flatMap((text) => text.match(/docs\/[\w-]+\.md/g) ?? []);
  expect(named).toContain("docs/install.md");
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

test("each `npm run` in the manual is one of the checkout's scripts", () => {
  const manual = PAGES.filter((page) => !page.startsWith("template/")).map((page) =>
    readFileSync(page, "utf8"),
  );
  const run = [...manual.join("\n").matchAll(/npm run (?:--silent )?([\w:]+)/g)].map(([, name]) => name);
  expect(run).toContain("balance");
  expect(run.filter((name) => !(name in project.scripts))).toEqual([]);
});
