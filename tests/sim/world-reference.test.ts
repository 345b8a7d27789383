/** docs/world.md against what a behaviour is really given. */
import { readdirSync, readFileSync } from "node:fs";
import { behaviour, fly, guns, place, traits } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { doing } from "./ai/helpers.ts";

const [, ofSelf, ofWorld] = readFileSync("docs/world.md", "utf8").split(/^### .*/m);

const rowsOf = (section) =>
  [...section.matchAll(/^\| (`.*?) \| (.*?) \|/gm)].flatMap(([, names, types]) =>
    names.split(", ").map((name) => ({ path: name.slice(1, -1), types: types.split(" or ") })),
  );

const ROWS = [
  ...rowsOf(ofSelf).map((row) => ({ ...row, path: `self.${row.path}` })),
  ...rowsOf(ofWorld).map((row) => ({ ...row, path: `world.${row.path}` })),
];

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "list" : typeof value);

/** What `look` makes of each tick, as a behaviour sees it. */
function seenBy(look, options) {
  const seen = [];
  const spy = behaviour({ name: "spy", update: (self, world) => void seen.push(look(self, world)) });
  fly(place(doing(spy(), guns.single({ meanDelay: 0.5 }), traits.guard()), { y: 100 }), {
    seconds: 4,
    ...options,
  });
  return seen;
}

test("each field is there on every tick, with the type that the page gives", () => {
  const faults = seenBy(
    (self, world) =>
      ROWS.filter(({ path, types }) => {
        const value = path.split(".").reduce((owner, name) => owner[name], { self, world });
        return !types.includes(typeOf(value));
      }),
    { fire: true },
  );
  expect([ROWS.length > 50, faults.length]).toEqual([true, 240]);
  expect(faults.flat()).toEqual([]);
});

test("the game's own content reads no field that the page leaves out", () => {
  const source = readdirSync("src/sim/content", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(`src/sim/content/${file}`, "utf8"))
    .join("")
    .replace(/(?<![.\w])player\./g, "world.player.");
  const read = new Set(source.match(/\b(self|world(\.player)?)\.\w+/g));
  const isListed = (name) => ROWS.some(({ path }) => `${path}.`.startsWith(`${name}.`));
  expect(read.size).toBeGreaterThan(20);
  expect([...read].filter((name) => !isListed(name))).toEqual([]);
});

test("an enemy's velocity starts its turn at 0, and the player has already moved", () => {
  const player = (seconds) => ({ x: 60 + 60 * seconds, y: 330 });
  const seen = seenBy((self, world) => [self.vx, self.vy, world.player.x - world.tick], {
    player,
    seconds: 1,
  });
  for (const tick of seen) expect(tick).toEqual([0, 0, expect.closeTo(60)]);
});

test("a hit shows in an enemy's health, and never in the events that it is given", () => {
  const seen = seenBy((self, { events }) => ({ hp: self.hp, events: events.map(({ type }) => type) }), {
    fire: true,
  });
  expect(seen.at(-1).hp).toBeLessThan(seen[0].hp);
  expect(seen.flatMap(({ events }) => events)).toSatisfy(
    (types) => types.includes("shot") && !types.includes("hit"),
  );
});
