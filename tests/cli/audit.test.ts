import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { audit } from "../../src/cli/audit.ts";
import { playLink } from "../testing/open-link.ts";
import { runCommand, scratch } from "./helpers.ts";

const { file } = scratch();
const run = (...args) => runCommand(audit, args);
const GNAT = file('{ name: "<lone>\\u001b", squadrons: [{ at: 0, enemy: "gnat" }] }');
const QUICK = ["--trials=1", "--effort=0.1"];

test("a flaw is printed with its heat map and links, drawn, and fails the command", async () => {
  const plot = file("", "svg");
  const { out, status } = await run("--file", GNAT, ...QUICK, "--plot", plot);
  expect(out).toMatch(
    /^<lone> : .*Beatable: .*SAFE SPOTS: .*\n +386( +SAFE){9}\n.*EXPLOITS: .*#flight=.*FAILED/s,
  );
  expect(status).toBe(2);
  expect(readFileSync(plot, "utf8")).toMatch(/^<svg .*&#60;lone&#62;.*>safe</s);
});

test("--json gives each finding a link that flies it", async () => {
  const { out } = await run(
    "--file",
    GNAT,
    ...QUICK,
    "--json",
    "--game=https://example.org/play/",
    "--plane=bison",
  );
  const { safeSpots, heatMap } = JSON.parse(out);
  const { link, x, y } = safeSpots[0];
  expect([heatMap.length, new URL(link).pathname]).toEqual([10, "/play/"]);
  expect(await playLink(link)).toMatchObject({ status: "won", player: { x, y, hits: 0, plane: "bison" } });
});

test("a boss's attack with no safe spot passes that check", async () => {
  expect(await run("--boss=pelican", "--attack=1", "--checks=safeSpots")).toMatchObject({
    status: 0,
    out: expect.stringMatching(/No safe spot.*Passed/s),
  });
});

test.each([
  [["--wave=scouts", "--to-stage=2"], /^--to-stage: expected/],
  [["--checks=speed"], /^--checks: expected one of beatable/],
  [["--game=nowhere"], /^--game: expected an address/],
  [["--game=localhost:2007"], /^--game: expected an address/],
  [["--checks=exploits", "--effort=0"], /^--effort: expected more than 0/],
  [["--modules=magnet,armour,tripod"], /^--modules: expected at most 2/],
  [["--file", GNAT, "--plot", GNAT], /is also the --file file/],
])("%j is refused", async (args, message) => {
  await expect(run(...args)).rejects.toThrow(message);
});
