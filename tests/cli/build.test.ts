import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fly, readPack } from "softkey-squadron/testing";
import { beforeEach, expect, test, vi } from "vitest";
import { build } from "../../src/cli/build.ts";
import { loadModule } from "../../src/cli/module.ts";
import { scratch } from "./helpers.ts";

const { folder, file } = scratch();
const OWN_CODE = "template/enemies.ts";
const PACK = "tests/fixtures/moths.json";

const LIBRARY_ONLY = `
import { at, either, enemy, guns, line, moves, on, stage, tree, wave, when } from "softkey-squadron/ai";
// A private note.
export const midge = enemy({
  name: "midge", hp: 6, size: [20, 20],
  mind: { states: {
    attack: { does: [moves.tracker(), tree.sequence(tree.wait({ seconds: 1 }), guns.fan({ bullets: 3, aim: "leading" }))], exits: [on(when.healthBelow(), "flee")] },
    flee: { does: [moves.flee()] },
  } },
});
const swarm = wave("swarm", [at(0, line({ enemy: "midge", count: 3 }))]);
export const marsh = stage({ title: "Marsh", briefing: "", landscape: "islands", waves: [swarm], boss: "albatross" });
`;

const PILOT_ONLY = `
import { pilot } from "softkey-squadron/testing";
export const statue = pilot({ name: "statue", create: () => () => ({ dx: 0, dy: 0, fire: true, bomb: false }) });
`;

let folders = 0;
function folderOf(files = {}) {
  const root = join(folder, `folder ${++folders}`);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

const filesIn = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, path), "utf8")]),
  );

/** The browser's tests build from the real game. */
const GAME = folderOf({
  "index.html": '<head><title>Game</title><meta property="og:image" content="x"></head>',
  "manifest.webmanifest": '{"name":"Game"}',
  "screenshots/preview.png": "",
  "sw.js": 'keep([{"revision":"1","url":"index.html"},{"revision":"2","url":"manifest.webmanifest"}])',
});

const log = vi.spyOn(console, "log").mockImplementation(() => {});
beforeEach(() => log.mockClear());

async function buildIn(out, module, ...flags) {
  await build(["--with", module, "--out", out, ...flags], GAME);
  return filesIn(out);
}

const scriptsOf = (files) => Object.keys(files).filter((path) => path.startsWith("assets/"));

test("content made of library parts is also a pack, which flies as the code does", async () => {
  const module = file(LIBRARY_ONLY, "ts");
  const files = await buildIn(folderOf(), module);
  const [code, pack] = [await loadModule(module), readPack(files["pack.json"])];
  const [ours, theirs] = [code, pack].map(({ kinds, stages }) =>
    fly(stages[0].waves[0], { kinds, seconds: 8 }),
  );
  expect(ours.shots.length).toBeGreaterThan(0);
  expect(theirs.shots).toEqual(ours.shots);
  expect(pack.stages).toMatchObject([{ title: "Marsh", boss: "albatross" }]);
  expect(files[scriptsOf(files)[0]]).not.toMatch(/private note|sourceMappingURL/);
});

test.each([
  [OWN_CODE, "moth.follow.shadow is code"],
  [file(LIBRARY_ONLY.replace("[swarm]", "[either([swarm], [swarm, swarm])]"), "ts"), "has forks"],
])("%#: other content is a site with no pack, and the reason is given", async (module, reason) => {
  expect(await buildIn(folderOf(), module)).not.toHaveProperty(["pack.json"]);
  expect(log).toHaveBeenCalledWith(expect.stringContaining(reason));
});

test("a title stays text, and an address makes the picture's whole", async () => {
  const title = `<b>"$&" $' 蛾`;
  const files = await buildIn(folderOf(), PACK, "--title", title, "--url", "https://example.test/moths");
  const text = (pattern) =>
    pattern.exec(files["index.html"])[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect([text(/<title>([^<]*)<\/title>/), text(/data-title="([^"]*)"/)]).toEqual([title, title]);
  expect(text(/"og:image" content="([^"]*)"/)).toBe("https://example.test/moths/screenshots/preview.png");
  expect(JSON.parse(files["manifest.webmanifest"]).name).toBe(title);
});

test("a second build replaces the first's files, and keeps the author's own", async () => {
  const out = folderOf({ ".git/HEAD": "pages", CNAME: "example.test" });
  const first = await buildIn(out, PACK);
  expect(await buildIn(out, PACK)).toEqual(first);
  writeFileSync(join(out, "notes.txt"), "mine");
  const second = await buildIn(out, OWN_CODE);
  expect(second).toMatchObject({ ".git/HEAD": "pages", CNAME: "example.test", "notes.txt": "mine" });
  expect(second).not.toHaveProperty(["pack.json"]);
  expect(scriptsOf(second)).toHaveLength(1);
  expect(second["sw.js"]).toContain(scriptsOf(second)[0]);
});

test.each([
  ["has other files", async () => folderOf({ "thesis.txt": "mine" }), "not from an earlier build"],
  [
    "has a page that was edited",
    async () => folderOf({ ...(await buildIn(folderOf(), PACK)), "index.html": "mine" }),
    "index.html.* is not as the last build left it",
  ],
  [
    "has a pack that no build wrote",
    async () => folderOf({ ...(await buildIn(folderOf(), OWN_CODE)), "pack.json": "mine" }),
    "pack.json.* is not as the last build left it",
  ],
  [
    "has a record that leads out of it",
    async () => folderOf({ ".squadron-site.json": '{"../0.ts":""}', "index.html": "" }),
    "not from an earlier build",
  ],
])("a folder that %s is refused, and left as it was", async (_, make, cause) => {
  const out = await make();
  const before = filesIn(out);
  await expect(buildIn(out, PACK)).rejects.toThrow(new RegExp(`^--out: .*${cause}`));
  expect(filesIn(out)).toEqual(before);
});

test.each([
  [["--with", PACK], /^--out: expected a folder/],
  [["--out", folderOf()], /^--with: expected/],
  [["--with", PACK, "--out", file("mine")], /^--out: cannot use .* not a directory/],
  [["--with", file(PILOT_ONLY, "ts"), "--out", folderOf()], /has no stage/],
  [["--with", file(`import "node:fs";${LIBRARY_ONLY}`, "ts"), "--out", folderOf()], /\.ts:1: .*node:fs/],
  [
    ["--with", file(`${LIBRARY_ONLY}export const b = { ...marsh };`, "ts"), "--out", folderOf()],
    /two stages/,
  ],
  [["--title", " "], /^--title: expected 1 to 40/],
  [["--url", "example.test"], /^--url: expected an address/],
])("%#: a mistake is named", async (flags, message) => {
  await expect(build(flags, GAME)).rejects.toThrow(message);
});
