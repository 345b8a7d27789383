/** The rules for text, over whole runs. Overlaps and colours are read from the letters that the real view draws. */
import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, step, ticks, WIDTH } from "../../src/sim/internal.ts";
import { boxAt, overlaps } from "../../src/view/captions/box.ts";
import { createCaptions, layOut, updateCaptions } from "../../src/view/captions/captions.ts";
import { isCrossed } from "../../src/view/captions/dangers.ts";
import { GOLD, RED } from "../../src/view/gl/paint.ts";
import { hasCard } from "../../src/view/hud/card-layout.ts";
import { showWorld } from "./headless.ts";
import { lettersIn } from "./staging.ts";

const TICKS_A_FRAME = 13;
const MINUTE = ticks(60);

const spelt = (letters) => letters.map(({ character }) => character).join("");

/** The most of these ticks that fall in any one minute. */
const mostInAMinute = (times) =>
  Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + MINUTE).length));

/** Flies a run under the real view, and beside it under captions of its own, which are looked at on every tick. */
async function survey(options, display) {
  const world = createWorld({ level: "normal", debug: { immortal: true }, ...options });
  const pilot = createPilot("regular", world.seed);
  const { playable, draw } = await showWorld(world, display);
  const captions = createCaptions();
  const scene = { world, plane: world.player, display };
  const faults = [];
  const fault = (what) => faults.push(`tick ${world.tick}: ${what}`);
  const seen = new Map();
  const cardsAt = [];
  let card = false;

  playable.speed = TICKS_A_FRAME;
  playable.advance = () => {
    step(world, pilot(world));
    updateCaptions(captions, scene);
    const before = card;
    card = hasCard(world) && world.progress.phase;
    if (card && card !== before) cardsAt.push(world.tick);
    const placed = layOut(captions, scene);
    if (placed.filter(({ label }) => label.style === "title").length > (card ? 0 : 1))
      fault("two large at once");
    for (const { label, box, isUnder } of placed) {
      if (overlaps(box, boxAt(world.player, { width: 30, height: 30 })))
        fault(`${label.text} is on the plane`);
      if (!isUnder && isCrossed(box, world)) fault(`${label.text} is over an enemy`);
      if (label.rank && !seen.has(label)) seen.set(label, world.tick);
    }
  };

  while (world.status === "playing") {
    const letters = lettersIn(draw().calls);
    if (letters.length === 0) fault("no letters were read");
    const clashing = letters.filter((one) => letters.some((other) => other !== one && overlaps(one, other)));
    const coloured = letters.filter(({ colour }) => colour === GOLD || colour === RED);
    // A card's heading slides in from the side.
    const clipped = card ? [] : letters.filter(({ left, width }) => left < 0 || left + width > WIDTH);
    for (const [what, found] of Object.entries({ clashing, coloured, clipped }))
      if (found.length > 0) fault(`${what}: ${spelt(found)}`);
  }
  const shown = [...seen].map(([label, at]) => ({ ...label, at }));
  const largeAt = [...cardsAt, ...shown.filter(({ style }) => style === "title").map(({ at }) => at)];
  return { faults, shown, largeAt };
}

test.each([
  ["campaign", 1, false],
  ["campaign", 2, true],
  ["arms-race", 1, false],
  ["arms-race", 2, true],
])(
  "no two texts overlap in a %s, and at most five a minute are large (seed %i, large text: %s)",
  async (mode, seed, largeText) => {
    const { faults, shown, largeAt } = await survey({ mode, seed }, { largeText });
    expect(faults.slice(0, 20)).toEqual([]);
    expect(mostInAMinute(largeAt)).toBeLessThanOrEqual(5);
    expect(shown.length).toBeGreaterThan(5);

    const bonuses = shown.filter(({ rank, at }) => at < 5 * MINUTE && (rank === "bonus" || rank === "goal"));
    expect(new Set(bonuses.map(({ text }) => text)).size).toBeLessThanOrEqual(5);
  },
);
