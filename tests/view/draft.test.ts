import { expect, test } from "vitest";
import { REASONS } from "../../src/sim/arms-race/breeding/reasons.ts";
import { ROUTES } from "../../src/sim/arms-race/routes.ts";
import {
  briefingTicks,
  CARD,
  COMBINATION_RULES,
  createWorld,
  PHASE_TICKS,
  previewOf,
  reportedDesign,
  step,
  titleOf,
  UPGRADE_RULES,
  UPGRADES,
  WIDTH,
} from "../../src/sim/internal.ts";
import { takeUpgrade } from "../../src/sim/player/upgrading.ts";
import { describeOffer } from "../../src/ui/flight/offers.tsx";
import { FACE, faceOf } from "../../src/view/hud/draft.ts";
import { REPORT_HEIGHT, reasonOf, reportHeight } from "../../src/view/hud/report.ts";
import { LARGE, SMALL, typeset, wrap } from "../../src/view/text/index.ts";
import { STILL } from "../sim/play.ts";
import { textOf, watch } from "./staging.ts";

const written = (text) => text.toUpperCase().replaceAll(" ", "");
const fits = (text, width, font = SMALL) =>
  typeset(font, text).width <= width && /^[ -_]*$/.test(text.toUpperCase());

const race = (options) =>
  createWorld({ mode: "arms-race", seed: 1, level: "normal", debug: { immortal: true }, ...options });

/** A draft whose cards have landed, for a plane that holds some upgrades. */
function drafting(held, names) {
  const world = race();
  for (const name of held) takeUpgrade(world, name);
  world.race.owed = 1;
  while (!(world.race.draft?.age > 60)) step(world, STILL);
  world.offers = world.offers.map((offer, index) => ({ ...offer, name: names[index] }));
  return world;
}

const { hive, storm, tripwire } = COMBINATION_RULES;

test.each(UPGRADES)("%s fits its card", (name) => {
  const { title, summary } = UPGRADE_RULES[name];
  expect([title, ...summary.split(" ")].filter((words) => !fits(words, FACE.textWidth))).toEqual([]);
  expect(faceOf(name).height).toBeLessThanOrEqual(CARD.height);
});

test.each(Object.values(COMBINATION_RULES))(
  "$title fits a card's tab, and its own banner",
  ({ title, summary }) => {
    expect([
      fits(title, FACE.textWidth),
      fits(title, WIDTH - 36, LARGE),
      fits(summary, WIDTH - 8),
    ]).not.toContain(false);
  },
);

test.each(Object.entries(REASONS))("the reason %s fits the card between rounds", (_, { text }) => {
  expect(reportHeight(reasonOf(text))).toBe(REPORT_HEIGHT);
});

test.each(Object.values(ROUTES))("the route $title fits its sign", ({ title, hint }) => {
  expect(fits(title, 108, LARGE)).toBe(true);
  expect(wrap(SMALL, hint, 102).length).toBeLessThanOrEqual(3);
});

test("each card is an object at its offer's place, and only the first draft says what to do", async () => {
  const world = drafting([], UPGRADES);
  const { k, draw } = await watch(world);
  const text = textOf(draw().calls, SMALL);
  expect(k.get("offer").map(({ entity, pos }) => ({ name: entity.name, x: pos.x, y: pos.y }))).toEqual(
    world.offers,
  );
  for (const { name } of world.offers)
    expect(text).toContain(written(UPGRADE_RULES[name].title + UPGRADE_RULES[name].summary));
  expect(text).toContain("FLYINTO");
  takeUpgrade(world, UPGRADES[9]);
  expect(textOf(draw().calls, SMALL)).not.toContain("FLYINTO");
});

test("a card shows and says that it is a repeat, or what it makes", async () => {
  const [held, partner] = hive.needs;
  const world = drafting([held], [held, partner, storm.needs[0]]);
  const text = textOf((await watch(world)).draw().calls, SMALL);
  expect(text.match(/LEVEL\d|MAKES[A-Z]{4}/g)).toEqual(["LEVEL2", "MAKESHIVE"]);
  expect(world.offers.map((offer) => describeOffer(offer, world.player.upgrades))).toEqual([
    expect.stringMatching(/^On the left: .* It would be level 2\.$/),
    expect.stringMatching(/^In the middle: .* It makes Hive\.$/),
    `On the right: ${UPGRADE_RULES[storm.needs[0]].title}. ${UPGRADE_RULES[storm.needs[0]].summary}`,
  ]);
});

test("a card that makes two combinations names them one after the other", async () => {
  const shared = storm.needs.find((name) => tripwire.needs.includes(name));
  const held = [...storm.needs, ...tripwire.needs].filter((name) => name !== shared);
  const world = drafting(held, [shared, ...hive.needs]);
  const { k, run, draw } = await watch(world);
  draw();
  Object.assign(world.player, { x: world.offers[0].x, y: world.offers[0].y });
  const named = [100, 160, 160].map((ticks) => {
    run(ticks);
    return textOf(draw().calls, LARGE).match(/STORM|TRIPWIRE/g);
  });
  expect(named).toEqual([["STORM"], ["TRIPWIRE"], null]);
  expect(k.get("offer")).toEqual([]);
});

/** The card of round 2, after a round flown up and down the left side. */
function reporting() {
  const world = race({ stage: 2 });
  world.race.bredFor = 1;
  world.race.track = Array.from({ length: 200 }, (_, sample) => [40, 280 + (sample % 50)]).flat();
  while (world.progress.elapsed < 200) step(world, STILL);
  return world;
}

test("the card between rounds names the design and its reason, for longer than a briefing, and changes nothing", async () => {
  const world = reporting();
  const before = JSON.stringify(world);
  const { calls } = (await watch(world)).draw();
  expect(textOf(calls, LARGE)).toContain(written(titleOf(reportedDesign(world))));
  expect(textOf(calls, SMALL)).toContain(written(REASONS[world.race.report.reason].text));
  expect(briefingTicks(world)).toBeGreaterThan(PHASE_TICKS.briefing);
  expect(JSON.stringify(world)).toBe(before);
});

test("its map flies that design against where the plane really was", () => {
  const preview = previewOf(reporting());
  const { enemies, plane } = preview.at(150);
  expect(new Set([plane, ...preview.flown].map(({ x }) => x))).toEqual(new Set([40]));
  expect(new Set(enemies.map(({ kind }) => kind))).toEqual(new Set([preview.squadron.enemy]));
});
