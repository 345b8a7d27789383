/** Each thing on the field, in a language that is 40% longer than English and has accents. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as i18n from "../../src/i18n/index.ts";
import { ENGLISH, language } from "../../src/i18n/language.ts";
import { ROUTES } from "../../src/sim/arms-race/routes.ts";
import { createWorld, HEIGHT, KINDS, step, TWIST_RULES, UPGRADES, WIDTH } from "../../src/sim/internal.ts";
import { takeUpgrade } from "../../src/sim/player/upgrading.ts";
import { overlaps } from "../../src/view/captions/box.ts";
import { STILL } from "../sim/play.ts";
import { flown, lettersIn, watch } from "./staging.ts";

const { t } = i18n;
const longer = (word) => word.replace(/^e/i, "É") + word.slice(0, Math.round(0.4 * word.length));
vi.spyOn(i18n, "t").mockImplementation((...given) => t(...given).replace(/[a-z]+/gi, longer));

beforeEach(() => {
  language.value = { ...ENGLISH };
});
afterEach(() => {
  language.value = ENGLISH;
});

/** The letters that lie on another or off the field, and any ellipsis. An accent is part of its letter. */
function faultsIn({ draw }) {
  const letters = lettersIn(draw().calls);
  const isAccent = ({ character }) => /\p{M}/u.test(character);
  const clash = (one, other) =>
    overlaps(one, other) &&
    !(Math.abs(letters.indexOf(one) - letters.indexOf(other)) === 1 && (isAccent(one) || isAccent(other)));
  const spelt = (some) => some.map(({ character }) => character).join("");
  expect(spelt(letters)).toContain("THREATTH");
  const bad = letters.filter(
    (one) =>
      one.left < 0 ||
      one.top < 0 ||
      one.left + one.width > WIDTH ||
      one.top + one.height > HEIGHT ||
      letters.some((other) => other !== one && clash(one, other)),
  );
  return spelt(bad) + (spelt(letters).match(/.{0,20}\.\.\./) ?? "");
}

const inPhase = (world, phase, elapsed) => Object.assign(world.progress, { phase, elapsed });

test.each([false, true])("a stage's three cards (large text: %s)", async (largeText) => {
  for (const stage of [1, 2, 3, 4, 5]) {
    const world = flown({ stage }, () => true);
    const shown = await watch(world, { largeText });
    shown.playable.best = 1_234_567;
    for (const [phase, elapsed] of [
      ["briefing", 130],
      ["warning", 100],
      ["tally", 330],
    ]) {
      inPhase(world, phase, elapsed);
      expect(faultsIn(shown), `${stage} ${phase}`).toBe("");
    }
  }
});

test("every upgrade's card, with its tab", async () => {
  const world = createWorld({ mode: "arms-race", seed: 1, level: "normal", debug: { immortal: true } });
  for (const name of UPGRADES.slice(0, 8)) takeUpgrade(world, name);
  world.race.owed = 1;
  while (!(world.race.draft?.age > 60)) step(world, STILL);
  world.player.weapon = "piercing";
  const shown = await watch(world);
  for (let first = 0; first < UPGRADES.length; first += 3) {
    world.offers = world.offers.map((offer, index) => ({
      ...offer,
      name: UPGRADES[(first + index) % UPGRADES.length],
    }));
    expect(faultsIn(shown), UPGRADES[first]).toBe("");
  }
});

test("every twist's name, beside the longest weapon's", async () => {
  const world = flown({ mode: "daily", seed: 20261225 }, () => true);
  world.player.weapon = "piercing";
  inPhase(world, "waves", 0);
  const shown = await watch(world);
  for (const twist of Object.keys(TWIST_RULES)) {
    world.twist = twist;
    expect(faultsIn(shown), twist).toBe("");
  }
});

test("every route's sign", async () => {
  const world = flown({}, ({ progress }) => progress.phase === "waves");
  const shown = await watch(world, { calm: true });
  for (const route of Object.values(ROUTES)) {
    const signpost = { ...route, gives: "bomb" };
    world.progress.fork = {
      signposts: { left: signpost, right: signpost },
      side: "left",
      openedAt: world.tick - 20,
    };
    expect(faultsIn(shown), route.title).toBe("");
    expect(lettersIn(shown.draw().calls).length).toBeGreaterThan(2 * route.hint.length);
  }
});

test("every attack's title in the boss bar", async () => {
  const world = flown({ boss: "overlord" }, ({ enemies }) => enemies.some(({ attack }) => attack));
  const shown = await watch(world);
  const boss = world.enemies.find(({ attack }) => attack);
  for (const { title } of Object.values(KINDS).flatMap(({ attacks = [] }) => attacks)) {
    boss.attack.title = title;
    expect(faultsIn(shown), title).toBe("");
  }
});
