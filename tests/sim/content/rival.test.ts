import { createWorld, step } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { nextDuel } from "../../../scripts/balance/duels.ts";
import { habitPilot } from "../../../src/pilots/habits.ts";
import { createPilot } from "../../../src/pilots/index.ts";
import { stepTowards } from "../../../src/pilots/pilot.ts";
import { CLAIMS, chanceOfAtLeast, hasTurned } from "../../../src/sim/content/rival/claims.ts";
import { forecastBreak } from "../../../src/sim/content/rival/forecast.ts";
import { duelWave } from "../../../src/sim/content/rival/waves.ts";
import {
  BLANK_FILE,
  beliefsIn,
  checkpointOf,
  createRng,
  duelNotes,
  KINDS,
  random,
  range,
  resumeFrom,
  ticks,
} from "../../../src/sim/internal.ts";
import { inspect } from "../../../src/sim/tooling.ts";

const STILL = { dx: 0, dy: 0, fire: false, bomb: false };
const GHOST = { debug: { immortal: true } };
const fileWith = (notes) => ({ ...BLANK_FILE, duels: 2, ...notes });
const LEFT = fileWith({ dodge: "L".repeat(20) });
const claimsIn = (notes) => beliefsIn(fileWith(notes)).map(({ claim }) => claim);

function duelWorld(meeting, rival?, more = {}) {
  const world = createWorld({ seed: 1, level: "normal", scene: duelWave(meeting), rival, ...more });
  world.player.power = 6;
  return world;
}

/** Steps until an event holds, and gives all the events on the way. */
function until(world, holds, input = () => STILL) {
  const events = [];
  while (world.status === "playing" && !world.events.some(holds)) {
    step(world, input(world));
    events.push(...world.events);
  }
  return events;
}

const never = () => false;
const linesIn = (events) => events.filter(({ speaker }) => speaker === "vixen");
const guessIn = ({ enemies: [vixen] }) => (vixen?.kind === "rival" ? duelNotes.get(vixen).guess : null);

/** For each claim, notes that make her sure of it. */
const CONVINCING = {
  "sits-left": { seat: "L" },
  "sits-middle": { seat: "M" },
  "sits-right": { seat: "R" },
  "breaks-left": { dodge: "L" },
  "breaks-right": { dodge: "R" },
  alternates: { dodge: "LR" },
  "keeps-a-rhythm": { dodge: "LLRR" },
  "breaks-inward": { room: "I" },
  "flies-high": { height: "H" },
  "flies-low": { height: "L" },
  "hugs-bottom": { height: "B" },
  "doubles-back": { next: "B" },
  "stays-out": { next: "S" },
  "climbs-for-stars": { climb: "sYeN" },
  "chases-supplies": { supply: "Y" },
  "big-first": { target: "B" },
  "small-first": { target: "S" },
  "freezes-when-hit": { hurt: "K" },
  "backs-off-when-hit": { hurt: "B" },
  "charges-when-hit": { hurt: "A" },
  "rushes-reloads": { rush: "Y" },
  "bombs-barrages": { bomb: "Y" },
};
const notesFor = (claim) =>
  Object.fromEntries(Object.entries(CONVINCING[claim]).map(([topic, notes]) => [topic, notes.repeat(24)]));

describe("what she believes", () => {
  test("the binomial tail agrees with values worked out by hand", () => {
    expect(chanceOfAtLeast(8, 10, 0.5)).toBeCloseTo(56 / 1024, 12);
    expect(chanceOfAtLeast(2, 3, 0.15)).toBeCloseTo(0.06075, 12);
  });

  test.each(Object.keys(CLAIMS))("she can come to %s, and to nothing else with it", (claim) => {
    expect(claimsIn(notesFor(claim))).toEqual([claim]);
  });

  test("a few notes are nothing, more are a guess, and more again make her sure", () => {
    const after = (count) => beliefsIn(fileWith({ dodge: "L".repeat(count) }))[0]?.isSure;
    expect([9, 12, 15].map(after)).toEqual([undefined, false, true]);
  });

  test("twelve of a first thirteen breaks, which a coin gives now and then, are not yet a habit", () => {
    expect(claimsIn({ dodge: "RRRRRLRRRRRRR" })).toEqual([]);
  });

  test("something that is done half the time is no habit, and nor is climbing with or without stars", () => {
    expect(claimsIn({ bomb: "YYNN".repeat(8), climb: "sYeY".repeat(30) })).toEqual([]);
  });

  test("of 200 tosses, she takes a fair coin for a habit under 1% of the time, and finds a 65% one mostly", () => {
    const found = (left) =>
      range(300).filter((seed) => {
        const rng = createRng(seed);
        const dodge = range(200).map(() => (random(rng) < left ? "L" : "R"));
        return claimsIn({ dodge: dodge.join("") }).length > 0;
      }).length / 300;
    expect(found(0.5)).toBeLessThan(0.01);
    expect(found(0.65)).toBeGreaterThan(0.75);
  });

  test("three breaks the other way turn a strong habit round, but not a mild one", () => {
    const turned = (habit) => hasTurned(fileWith({ dodge: `${habit.repeat(10)}RRR` }), "breaks-left");
    expect(["RLLLLL", "RLL"].map(turned)).toEqual([true, false]);
  });

  test("her forecast of a break depends on where the plane is", () => {
    const file = fileWith({ room: "I".repeat(20) });
    expect([40, 200].map((x) => forecastBreak(file, x).side)).toEqual([1, -1]);
  });
});

describe("her watch", () => {
  test("covers a campaign from its first wave, and leaves a scene without her alone", () => {
    const flown = (options) => {
      const world = createWorld({ seed: 1, level: "normal", ...options, ...GHOST });
      const towardsCorner = () => stepTowards(world.player, { x: 30, y: 380 }, 4);
      for (let tick = 0; tick < ticks(40); tick++)
        step(world, { ...STILL, dx: towardsCorner().x, dy: towardsCorner().y });
      return world;
    };
    const { rival } = flown({});
    expect(rival.duels).toBe(0);
    expect(beliefsIn(rival).map(({ claim }) => claim)).toEqual(["sits-left", "hugs-bottom"]);
    expect(flown({ scene: { name: "gulls", squadrons: [{ at: 0, enemy: "gull" }] } }).lasting).toEqual({});
  });

  test("a break is noted as it was first made, though the plane then crosses ahead of a slow shot", () => {
    const world = duelWorld(1, BLANK_FILE, { threat: 0, ...GHOST });
    until(world, ({ type }) => type === "volley");
    const firedAt = world.tick;
    for (let tick = 0; tick < 80; tick++) step(world, { ...STILL, dx: world.tick - firedAt < 54 ? -0.4 : 3 });
    expect(world.rival).toMatchObject({ dodge: "L", next: "B" });
  });

  test.each([
    ["rush in", "rushes-reloads"],
    ["bomb barrages", "bombs-barrages"],
  ])("over a few duels she finds that a pilot will %s", (habit, claim) => {
    let rival = BLANK_FILE;
    const claims = range(4).flatMap((seed) => {
      const world = duelWorld(1, rival, { seed, ...GHOST });
      rival = world.rival;
      return nextDuel(world, habitPilot(habit, seed, 1)).claims.map((each) => each.claim);
    });
    expect(claims).toContain(claim);
  });
});

describe("a claim", () => {
  /** Breaks from each shot, and is hit when it has sat for a while. Once there is a mark, it flies on to it or off it. */
  function actor(claim, obliges) {
    let breakUntil = 0;
    return (world) => {
      const { player, tick, events } = world;
      const guess = guessIn(world);
      if (guess?.verdict === "open") {
        if (claim === "bombs-barrages") return { ...STILL, bomb: obliges };
        const away = { x: guess.x < player.x || guess.x < 60 ? 230 : 10, y: guess.y < 250 ? 386 : 200 };
        const isWaiting = guess.claim.includes("reload") ? !obliges : world.enemies[0].state === "aim";
        const { x, y } = stepTowards(player, obliges ? guess : away, isWaiting ? 1e-9 : 3);
        return { ...STILL, dx: x, dy: y };
      }
      if (claim.endsWith("hit") && tick % ticks(4) === 0) player.hits++;
      if (events.some(({ gun }) => gun === "shot")) breakUntil = tick + 12;
      const isBreaking = tick < breakUntil && ["doubles-back", "stays-out"].includes(claim);
      return { ...STILL, dx: isBreaking ? 2 : claim === "breaks-inward" && player.x > 70 ? -1 : 0 };
    };
  }

  test.each(Object.keys(CLAIMS))(
    "%s is said, marked before she fires, and can be met or outfoxed",
    (claim) => {
      const outcomes = [true, false].map((obliges) => {
        const world = duelWorld(2, fileWith(notesFor(claim)), GHOST);
        const fly = actor(claim, obliges);
        const events = until(world, () => world.rival.guesses !== "", fly);
        const { madeAt, firesAt, claim: tested } = guessIn(world);
        expect([linesIn(events).find((line) => line.claim)?.claim, tested]).toEqual([claim, claim]);
        expect(firesAt - madeAt).toBeGreaterThanOrEqual(ticks(0.35));
        const paid = events.filter(({ bonus }) => bonus === "outfoxed").length;
        return [world.rival.guesses, paid];
      });
      expect(outcomes).toEqual([
        ["Y", 0],
        ["N", 1],
      ]);
    },
  );

  test("is a guess in her first duel, and a figure after", () => {
    const firstClaim = (duels) => {
      const notes = { duels, seat: "LLLM".repeat(10), height: "L".repeat(40) };
      return until(duelWorld(1, fileWith(notes), GHOST), ({ claim }) => claim).at(-1);
    };
    expect([0, 1].map(firstClaim)).toMatchObject([
      { speaker: "vixen", claim: "sits-left", text: "You like it low and left, I think." },
      { speaker: "vixen", claim: "sits-left", text: "You're on the left 71% of the time." },
    ]);
  });

  test.each([
    ["L", -1],
    ["R", 1],
  ])("of breaks to %s, she fires to that side, and the X-ray shows it there", (letter, side) => {
    const world = duelWorld(2, fileWith({ dodge: letter.repeat(20) }), GHOST);
    until(world, ({ to }) => to?.startsWith("cut"));
    const { player, bullets, enemies } = world;
    const sides = bullets
      .slice(-6)
      .map(({ x, y, vx, vy }) => Math.sign(Math.round(x + (vx * (player.y - y)) / vy - player.x)));
    expect(sides.filter((each) => each === side)).toHaveLength(5);
    const [prediction] = inspect(KINDS.rival.mind, enemies[0]).flatMap(({ predictions = [] }) => predictions);
    expect(Math.sign(prediction.x - player.x)).toBe(side);
  });

  test("her shell bursts on her mark", () => {
    const world = duelWorld(2, fileWith(notesFor("big-first")), GHOST);
    until(world, ({ gun }) => gun === "shell");
    const mark = guessIn(world);
    const burst = until(world, ({ type }) => type === "split").find(({ type }) => type === "split");
    expect(Math.hypot(burst.x - mark.x, burst.y - mark.y)).toBeLessThan(8);
  });

  test("a false habit pays, she admits the change, and does not make that claim again", () => {
    const world = duelWorld(2, LEFT, GHOST);
    const pilot = habitPilot(({ rival }) => (rival.said.length > 0 ? "break right" : "break left"), 1, 1);
    const events = until(world, never, (now) => ({ ...pilot(now), fire: false }));
    expect(events.filter(({ bonus }) => bonus === "outfoxed").length).toBeGreaterThan(1);
    expect(linesIn(events).map(({ text }) => text)).toContain("That's a new break. When did you learn it?");
    expect(events.filter(({ claim }) => claim === "breaks-left")).toHaveLength(1);
    expect(world.rival.said).not.toContain("breaks-left");
  });

  test("with none to make she says so, and never marks or pays", () => {
    const world = duelWorld(1, BLANK_FILE, GHOST);
    const events = until(world, () => world.tick > ticks(10));
    expect(linesIn(events).at(-1).text).toBe("Not one habit. Do you toss a coin?");
    expect([guessIn(world), world.rival.guesses]).toEqual([null, ""]);
  });
});

describe("a duel", () => {
  test.each([1, 2])(
    "beaten in duel %i, even by a bomb, she escapes, and counts and drops as a kill",
    (meeting) => {
      const world = duelWorld(meeting, BLANK_FILE, GHOST);
      const pilot = createPilot("expert", 1);
      const events = until(
        world,
        ({ type, kind }) => kind === "rival" && (type === "escape" || type === "kill"),
        () => ({ ...pilot(world), bomb: world.enemies.some(({ hp, maxHp }) => hp < maxHp * 0.22) }),
      );
      expect(world.events.map(({ type }) => type)).toContain("escape");
      expect(events.filter(({ bonus }) => bonus === "drivenOff")).toHaveLength(1);
      expect(world.tally.kills).toBe(1);
      const supplies = [...world.pickups, ...events.filter(({ type }) => type === "pickup")];
      expect(supplies.filter(({ supply }) => supply !== "star")).toMatchObject([{ supply: "shield" }]);
      expect(world.rival.endings).toEqual([{ duel: 1, end: "drivenOff", plane: "kestrel" }]);
    },
  );

  test("left alone, she is gone within 32 s and pays nothing", () => {
    const duel = nextDuel(duelWorld(1, BLANK_FILE, GHOST), () => STILL);
    expect(duel.seconds).toBeLessThanOrEqual(32);
    expect(duel.beaten).toBe(false);
  });

  test.each([
    ["left", 1, GHOST, "Last time I left early. Miss me?"],
    ["spared", 3, GHOST, "Bison. I owe that plane a life. Awkward."],
    ["won", 1, {}, "They fished you out, then. Good."],
  ])("she remembers that it ended %s, and brings it up", (end, meeting, more, line) => {
    const world = duelWorld(meeting, BLANK_FILE, { plane: "bison", ...more });
    Object.assign(world.player, { lives: 1, hp: 1 });
    until(world, never);
    expect(world.rival.endings).toEqual([{ duel: 1, end, plane: "bison" }]);
    const opening = until(
      duelWorld(1, world.rival, { plane: "bison" }),
      ({ speaker }) => speaker === "vixen",
    );
    expect(linesIn(opening)[0].text).toBe(line);
  });

  test("she notices another plane", () => {
    const file = fileWith({ duels: 1, endings: [{ duel: 1, end: "drivenOff", plane: "bison" }] });
    const opening = until(duelWorld(2, file, { plane: "swift" }), ({ speaker }) => speaker === "vixen");
    expect(linesIn(opening)[0].text).toBe("Bison last time, Swift today. Bold.");
  });
});

describe("her file", () => {
  test("is copied into a world, carried by the checkpoint and blank in Daily", () => {
    const given = structuredClone(LEFT);
    const world = duelWorld(2, given);
    nextDuel(world, createPilot("regular", 1));
    expect(given).toEqual(LEFT);
    expect(world.rival.duels).toBe(3);
    expect(resumeFrom({ ...checkpointOf(world), mode: "campaign" }).rival).toEqual(world.rival);
    const daily = createWorld({ seed: 20270301, level: "normal", mode: "daily", rival: LEFT });
    until(daily, () => daily.tick > ticks(10));
    expect(daily.rival).toEqual(BLANK_FILE);
  });

  test("may be one of release 0.1, whose habits she still knows", () => {
    const old = { duels: 4, dodge: "L".repeat(32), seat: "MLR", rush: "NNY", bomb: "" };
    const world = duelWorld(1, old, GHOST);
    expect(world.rival).toEqual({ ...BLANK_FILE, ...old });
    expect(until(world, ({ claim }) => claim).at(-1).claim).toBe("breaks-left");
  });

  test("is read by Overlord, which fires one more bullet at the break that it foretells", () => {
    const fanSizes = (rival) => {
      const world = createWorld({ seed: 1, level: "normal", boss: "overlord", attack: 1, rival, ...GHOST });
      const weaving = () => ({ ...STILL, dx: world.tick % 120 < 60 ? 1 : -1 });
      until(world, ({ to }) => to === "ambush", weaving);
      return until(world, ({ gun, kind }) => gun === "fan" && kind === "overlord", weaving).findLast(
        ({ gun }) => gun === "fan",
      ).bullets;
    };
    expect(fanSizes(fileWith({ duels: 0, dodge: "L".repeat(40) }))).toBe(fanSizes(BLANK_FILE) + 1);
  });

  test.each([
    [{ dodge: "left" }, /rival\.dodge: .*letters LR/],
    [{ track: "AA" }, /rival\.track: .*each after a small letter/],
    [{ endings: [{ duel: 1, end: "draw", plane: "bison" }] }, /rival\.endings\[0\]\.end: expected one of/],
  ])("is refused by name if it is not one: %j", (notes, message) => {
    expect(() => duelWorld(1, fileWith(notes))).toThrow(message);
  });
});
