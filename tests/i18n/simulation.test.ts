/** All that the simulation gives a player to read is among the messages that translators are given. */
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import { messagesIn } from "../../scripts/messages/extract.ts";
import { createRadio } from "../../src/app/radio.ts";
import { t } from "../../src/i18n/index.ts";
import { ENGLISH, language } from "../../src/i18n/language.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { LINES } from "../../src/sim/arms-race/breeding/lines.ts";
import { MINDS } from "../../src/sim/arms-race/breeding/parts.ts";
import { REASONS } from "../../src/sim/arms-race/breeding/reasons.ts";
import { ROUTES } from "../../src/sim/arms-race/routes.ts";
import * as rivalLines from "../../src/sim/content/rival/lines.ts";
import { recallOf } from "../../src/sim/content/rival/talk.ts";
import { duelWave } from "../../src/sim/content/rival/waves.ts";
import * as sim from "../../src/sim/internal.ts";
import { keyOf } from "../../src/sim/message.ts";
import * as script from "../../src/sim/story/script.ts";

const { createWorld, inEnglish, messageOf, msg, sourceOf, step, ticks } = sim;

const SOURCES = readdirSync("src/sim", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => `src/sim/${file}`);
const COLLECTED = new Set(
  [...SOURCES, "src/app/coach.ts"].flatMap((path) =>
    messagesIn(path, readFileSync(path, "utf8")).map(sourceOf),
  ),
);

/** The parts of a message that were not collected. A string among its values is shown as it is, so it may have no word. */
function missingFrom(message): string[] {
  const phrase = typeof message === "string" ? (sim.bredPhraseOf(message) ?? { text: message }) : message;
  const inValues = Object.values(phrase.values ?? {}).flatMap((value) => {
    if (typeof value === "object") return missingFrom(value);
    return /[a-z]/.test(`${value}`) ? [value] : [];
  });
  return COLLECTED.has(sourceOf(phrase)) ? inValues : [sourceOf(phrase), ...inValues];
}

/** Every string that begins as a sentence or a title does, under whatever field. Names and formulas do not. */
function proseIn(value, seen = new Set()): string[] {
  if (typeof value === "string") return /^[A-Z][a-z ']|^\([A-Z]|^\{/.test(value) ? [value] : [];
  if (typeof value !== "object" || !value || seen.has(value)) return [];
  seen.add(value);
  return Object.values(value).flatMap((each) => proseIn(each, seen));
}

const expectCollected = (messages) => expect([...new Set(messages.flatMap(missingFrom))]).toEqual([]);

const PUPIL = { hasHeard: () => false, coached: false, settings: DEFAULT_SETTINGS };

/** The messages of a flight's events, and of the radio's lessons. */
function shownIn(options, seconds) {
  const world = createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });
  const pilot = createPilot("novice", 1);
  const radio = createRadio(world, new Set(), () => PUPIL);
  const shown = new Set();
  while (world.status === "playing" && world.tick < ticks(seconds)) {
    step(world, pilot(world));
    const line = radio(world);
    if (line) shown.add(messageOf(line));
    for (const event of world.events) {
      if (event.type !== "radio") for (const text of proseIn(event)) shown.add(text);
      else {
        expect(event.text).toBe(inEnglish(messageOf(event)));
        shown.add(messageOf(event));
      }
    }
  }
  return [...shown];
}

describe("what is collected", () => {
  test.each(
    Object.entries({
      kinds: sim.KINDS,
      stages: sim.STAGES,
      medals: sim.COMMON_MEDALS,
      modes: sim.MODE_RULES,
      equipment: [
        sim.PLANE_RULES,
        sim.MODULE_RULES,
        sim.UPGRADE_RULES,
        sim.COMBINATION_RULES,
        sim.TWIST_RULES,
      ],
      paints: sim.PAINT_SCHEMES,
      "Arms Race": [sim.ALERTS, ROUTES, REASONS, MINDS, LINES],
      story: script,
      "rival's lines": rivalLines,
    }),
  )("has all the text of the %s", (_, definitions) => {
    const prose = proseIn(definitions);
    expect(prose.length).toBeGreaterThan(5);
    expectCollected(prose);
  });

  test("has each mode's briefing, and each round's", () => {
    const worlds = sim.MODES.filter((mode) => mode !== "scene").flatMap((mode) =>
      [1, 2].map((stage) => createWorld({ seed: 20270301, level: "normal", mode, stage })),
    );
    const [alerted, bred] = [1, 2].map(() =>
      createWorld({ seed: 1, level: "normal", mode: "arms-race", alert: 2 }),
    );
    bred.race.report.reason = "closest";
    sim.reportedDesign(bred).rank = 3;
    const briefings = [...worlds, alerted, bred].map((world) => sim.modeOf(world).briefing(world));
    expectCollected(briefings.flatMap(({ heading, title, text }) => [heading, title, text]));
  });

  test.each([1, 4, 12])("has a nemesis of generation %i, and its pack", (rank) => {
    const world = createWorld({ seed: 1, level: "normal", mode: "arms-race" });
    world.race.population[0].rank = rank;
    expectCollected(proseIn([sim.nemesisKindOf(world), sim.nemesisOf(world)]));
  });

  test("has what Vixen recalls of every plane, and makes of her score", () => {
    const recalls = Object.keys(rivalLines.RECALLS).flatMap((end) =>
      sim.PLANES.flatMap((plane, duels) =>
        sim.PLANES.map((now) =>
          recallOf({ ...sim.BLANK_FILE, duels, endings: [{ duel: 1, end, plane }] }, now),
        ),
      ),
    );
    expectCollected([...recalls, ...rivalLines.scoreLines(3, 1), ...rivalLines.scoreLines(1, 3)]);
  });

  const TACTICS = 1 + sim.KINDS.overlord.attacks.findIndex(({ name }) => name === "knowYourEnemy");
  const KNOWN = { ...sim.BLANK_FILE, duels: 2, seat: "LLLM".repeat(10), dodge: "L".repeat(20) };

  test.each([
    ["a duel", { scene: duelWave(2), rival: KNOWN }, 35, /\{percent\}|\{tenths\}/],
    ["the last duel", { scene: duelWave(3) }, 60, /^Spared$/],
    ["the Overlord's tactics", { stage: 5, boss: "overlord", attack: TACTICS }, 20, /\{percent\}/],
    ["a first flight", {}, 20, /^Hello!/],
  ])("has all that is said and announced in %s", (_, options, seconds, expected) => {
    const shown = shownIn(options, seconds);
    expect(shown.map((message) => message.text ?? message)).toContainEqual(expect.stringMatching(expected));
    expectCollected(shown);
  });
});

describe("in another language", () => {
  function speak(translations) {
    const byKey = new Map(Object.entries(translations).map(([text, words]) => [keyOf({ text }), words]));
    language.value = {
      ...ENGLISH,
      code: "zh",
      translate: (key, values) => byKey.get(key)?.replace(/\{(\w+)\}/g, (_, name) => values[name]),
    };
  }
  afterEach(() => {
    language.value = ENGLISH;
  });

  test("a bred title, which is stored in English, is translated, and a player's own is not", () => {
    speak({ Thorn: "荆棘", "{family} {numeral}": "{family}{numeral}" });
    const titles = ["Thorn", "Thorn III", "Thorn 12", "Thorn in my side", "Rocky III"];
    expect(titles.map((title) => t(title))).toEqual([
      "荆棘",
      "荆棘III",
      "荆棘12",
      "Thorn in my side",
      "Rocky III",
    ]);
  });

  test("a radio line stays up for as long as its translation takes to read", () => {
    const message = msg("You break left {tenths} times in 10.", { tenths: 9 });
    function ticksUp(translation) {
      speak({ [message.text]: translation });
      const world = createWorld({ seed: 1, level: "normal" });
      const said = { ...world, events: [{ type: "radio", ...sim.spoken(message) }] };
      const radio = createRadio(said, new Set(), () => ({ ...PUPIL, coached: true }));
      return Array.from({ length: ticks(10) }, () => radio(world)).filter(Boolean).length;
    }
    const english = ticksUp(message.text);
    expect(ticksUp("Du weichst in {tenths} von 10 Fällen nach links aus.")).toBeGreaterThan(1.2 * english);
    expect(ticksUp("你十次里有{tenths}次往左闪。") / english).toBeCloseTo(1, 1);
  });
});
