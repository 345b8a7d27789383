/** `npm run sheet -- BOSS… [--threat 0.5] [--at 3,5,7,10] [--out FILE.png]`: a row of stills for each attack. */
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { PALETTE } from "../../sprites/palette.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { HEIGHT, step, ticks, WIDTH } from "../../src/sim/internal.ts";
import { element, text } from "../../src/testing/plot/svg.ts";
import { bossesNamed, type Fight, startFight } from "./fights.ts";
import { stillOf } from "./still.ts";

const CELL = { width: WIDTH + 4, height: HEIGHT + 20 };
const CAPTION = 18;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    threat: { type: "string", default: "0.5" },
    at: { type: "string", default: "3,5,7,10" },
    out: { type: "string" },
  },
});
const moments = values.at
  .split(",")
  .map(Number)
  .sort((a, b) => a - b);

/** The expert dodges but holds its fire, so that the attack goes on. */
function stillsOf(fight: Fight, name: string, seconds: number[]): { caption: string; pixels: Uint8Array }[] {
  const world = startFight(fight);
  const [began, pilot] = [world.tick, createPilot("expert", 1)];
  world.debug.immortal = true;
  return seconds.map((time) => {
    while (world.status === "playing" && world.tick < began + ticks(time))
      step(world, { ...pilot(world), fire: false, bomb: false });
    return { caption: `${name}, ${time} s, ${world.bullets.length} bullets`, pixels: stillOf(world) };
  });
}

const rows = bossesNamed(positionals).flatMap(({ name: boss, attacks }) =>
  attacks.map(({ title, mounts }, index) => {
    const fight = {
      boss,
      attack: index + 1,
      seed: 1,
      level: "normal",
      threat: Number(values.threat),
    } as const;
    return [
      ...stillsOf({ ...fight, stripped: false }, title, moments),
      ...(mounts.length ? stillsOf({ ...fight, stripped: true }, "No parts", moments.slice(-2)) : []),
    ];
  }),
);
if (rows.length === 0) throw new RangeError("There is no list of attacks to draw");

const cells = rows.flatMap((row, down) =>
  row.map((cell, across) => ({ ...cell, left: across * CELL.width, top: down * CELL.height })),
);
const size = {
  width: Math.max(...rows.map(({ length }) => length)) * CELL.width,
  height: rows.length * CELL.height,
};
const captions = element(
  "svg",
  {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    "font-family": "sans-serif",
    "font-size": 12,
    fill: "white",
  },
  element("rect", { ...size, fill: "black" }),
  ...cells.map(({ caption, left, top }) => text(caption, { x: left + 2, y: top + CAPTION - 5 })),
);
const file = values.out ?? join(tmpdir(), `${positionals.join("-") || "bosses"}.png`);
await sharp(Buffer.from(captions))
  .composite(
    cells.map(({ pixels, left, top }) => ({
      input: Buffer.from([...pixels].flatMap((colour) => PALETTE[colour] ?? [])),
      raw: { width: WIDTH, height: HEIGHT, channels: 4 },
      left,
      top: top + CAPTION,
    })),
  )
  .toFile(file);
console.log(`Wrote ${file}`);
