/** Whole runs under the real view, in a language that is 40% longer and shows what is not in the catalogue. */
import { expect, test, vi } from "vitest";
import { createRadio } from "../../src/app/radio.ts";
import { translatorOf } from "../../src/i18n/catalogue.ts";
import { t } from "../../src/i18n/index.ts";
import { language } from "../../src/i18n/language.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { createWorld, HEIGHT, kindIn, messageOf, step, ticks, WIDTH } from "../../src/sim/internal.ts";
import { hasCard } from "../../src/view/hud/card-layout.ts";
import { hasPlainWord, PSEUDO_CODE, pseudoCatalogue, pseudoEntries, pseudoOf } from "../i18n/pseudo.ts";
import { showWorld } from "./headless.ts";
import { lettersIn } from "./staging.ts";

/** No text stays on the field for less than this. */
const TICKS_A_FRAME = ticks(0.5);
/** By this age a card's headings have slid in from the side. */
const SLIDE_TICKS = { briefing: ticks(0.5), warning: ticks(0.5), tally: ticks(5) };

const written = vi.hoisted(() => new Set());

vi.mock("../../src/view/text/write.ts", async (original) => {
  const noting =
    (write) =>
    (batch, set, ...rest) => {
      for (const { text } of set.lines ?? [set]) written.add(text);
      write(batch, set, ...rest);
    };
  return Object.fromEntries(Object.entries(await original()).map(([name, write]) => [name, noting(write)]));
});

const entries = await pseudoEntries();
language.value = {
  code: PSEUDO_CODE,
  locale: PSEUDO_CODE,
  numbers: new Intl.NumberFormat(PSEUDO_CODE),
  translate: translatorOf(pseudoCatalogue(entries), PSEUDO_CODE),
};

const PUPIL = { hasHeard: () => false, coached: false, settings: DEFAULT_SETTINGS };
const isOffField = ({ left, top, width, height }) =>
  left < 0 || top < 0 || left + width > WIDTH || top + height > HEIGHT;

/** The lines that a run has on the field and on the radio, and the letters that were off the field. */
async function survey(options, display) {
  const world = createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });
  const pilot = createPilot("regular", world.seed);
  const radio = createRadio(world, new Set(), () => PUPIL);
  const { playable, draw } = await showWorld(world, display);
  const said = new Set();
  const cutOff = new Set();
  written.clear();

  playable.best = 1_234_567;
  playable.speed = TICKS_A_FRAME;
  playable.advance = () => {
    step(world, pilot(world));
    // The radio has no time for some of what is said, but another run's might.
    for (const line of [radio(world), ...world.events.filter(({ type }) => type === "radio")]) {
      if (line) said.add(t(messageOf(line)));
      if (line?.kind) said.add(t(kindIn(world, line.kind).title));
    }
  };
  while (world.status === "playing") {
    const letters = lettersIn(draw().calls).filter(isOffField);
    const { phase, elapsed } = world.progress;
    if (letters.length > 0 && !(hasCard(world) && elapsed < SLIDE_TICKS[phase]))
      cutOff.add(`${phase}: ${letters.map(({ character }) => character).join("")}`);
  }
  expect(world.status).toBe("won");
  return { field: [...written], said: [...said], cutOff: [...cutOff] };
}

test.each([
  ["a campaign", {}, {}, "Stage clear"],
  ["an Arms Race, in large text,", { mode: "arms-race" }, { largeText: true }, "Fly into one card"],
  ["a Daily", { mode: "daily", seed: 20261225 }, {}, "DAILY "],
])("%s has no text outside the catalogue, and none cut short", async (_, options, display, expected) => {
  const { field, said, cutOff } = await survey(options, display);
  const all = field.join("\n");
  expect(all).toContain(pseudoOf(expected).toUpperCase());
  // A line may end or begin with a piece of a word, which is too short to have an accent.
  const whole = (line, at) => (field[at - 1]?.endsWith("-") ? line.replace(/^\p{L}+/u, "") : line);
  expect({
    outside: [...field.map(whole).map((line) => line.replace(/\p{L}+-$/u, "")), ...said].filter(hasPlainWord),
    shortened: field.filter((line) => line.endsWith("…")),
    isoDates: field.filter((line) => /\d{4}-\d\d-\d\d/.test(line)),
    cutOff,
  }).toEqual({ outside: [], shortened: [], isoDates: [], cutOff: [] });
  if (!options.mode) expect(said.length).toBeGreaterThan(40);
});
