import { expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { checkpointOf, draftShare, resumeFrom, ticks } from "../../../src/sim/internal.ts";
import { FIRE, ofType, play, STILL } from "../play.ts";
import { atDraft, race, towards } from "./race.ts";

const names = ({ offers }) => offers.map(({ name }) => name);

test("stars fill the bar, and three different cards come to an empty sky", () => {
  const world = race();
  const events = play(world, createPilot("regular", 1), ({ offers }) => offers.length > 0);
  expect(ofType(events, "star").length).toBe(world.race.stars);
  expect(draftShare(world)).toBe(1);
  expect(new Set(names(world)).size).toBe(3);
  expect([world.enemies, world.bullets, world.progress.arrivals]).toEqual([[], [], []]);
});

test.each([0, 1, 2])("flying into card %i takes it and no other, and the stars over are kept", (index) => {
  const world = atDraft();
  const card = { ...world.offers[index] };
  play(world, towards({ x: card.x, y: world.player.y }), 30);
  play(world, towards(card), ({ offers }) => offers.length === 0);
  expect(world.player.upgrades).toEqual([card.name]);
  expect(draftShare(world)).toBeGreaterThan(0);
  expect(draftShare(world)).toBeLessThan(1);
});

test("nothing comes for a second after a pick", () => {
  const world = atDraft();
  play(world, towards(world.offers[1]), ({ offers }) => offers.length === 0);
  expect(ofType(play(world, STILL, ticks(1)), "wave")).toEqual([]);
  expect(ofType(play(world, STILL, 5), "wave")).toHaveLength(1);
});

test("the cards wait, and shots and bombs do nothing to them", () => {
  const world = atDraft();
  const waiting = structuredClone(world.offers);
  const events = play(world, { ...FIRE, bomb: true }, ticks(50));
  expect(world.offers).toEqual(waiting);
  expect(ofType(events, "spawn")).toEqual([]);
});

test("cards that nobody takes leave, and the same come back after the next wave", () => {
  const world = atDraft();
  const offered = names(world);
  play(world, STILL, ({ offers }) => offers.length === 0);
  play(world, STILL, ({ offers }) => offers.length > 0);
  expect(world.progress.wave).toBe(1);
  expect(names(world)).toEqual(offered);
  expect(world.player.upgrades).toEqual([]);
});

test.each([40, 150, 229, 231, 310, 386])("a plane that is left at y = %i takes no card", (y) => {
  const world = race();
  world.race.stars = 30;
  world.player.y = y;
  play(world, STILL, ticks(15));
  expect(world.offers).toHaveLength(3);
});

test("a card that lands on the plane is taken only if the plane stays there", () => {
  const world = race();
  world.race.stars = 30;
  play(world, STILL, ({ offers }) => offers.length > 0);
  const spot = { x: 120, y: world.race.draft.row };
  play(world, towards(spot), ticks(1.5));
  expect(world.player.upgrades).toEqual([]);
  play(world, towards(spot), ticks(1.5));
  expect(world.player.upgrades).toHaveLength(1);
});

test("a run that is resumed from a checkpoint in mid-draft is offered the same cards", () => {
  const world = atDraft();
  const resumed = resumeFrom(JSON.parse(JSON.stringify(checkpointOf(world))));
  const events = play(resumed, STILL, ({ offers }) => offers.length > 0);
  expect(ofType(events, "wave")).toEqual([]);
  expect(names(resumed)).toEqual(names(world));
});

test("a run that starts at a later round drafts what it has missed before any wave", () => {
  const world = race({ stage: 3 });
  play(world, createPilot("regular", 1), ({ progress }) => progress.wave > 0);
  expect(world.player.upgrades.length).toBeGreaterThanOrEqual(4);
});

test("a plane that catches no stars still has two picks before the first boss", () => {
  const world = race();
  const pilot = createPilot("regular", 1);
  play(
    world,
    (now) => ({ ...pilot(now), fire: false }),
    ({ progress }) => progress.phase === "warning",
  );
  expect(world.race.bought).toBe(0);
  expect(world.player.upgrades).toHaveLength(2);
});
