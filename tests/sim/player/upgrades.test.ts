import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { draftsFor } from "../../../src/pilots/drafts.ts";
import { deal } from "../../../src/sim/arms-race/deal.ts";
import {
  COMBINATION_RULES,
  COMBINATIONS,
  checkpointOf,
  combinationsOf,
  completedBy,
  copyWorld,
  createWorld,
  DECKS,
  ledToBy,
  PLANES,
  range,
  resumeFrom,
  sum,
  ticks,
  UPGRADE_RULES,
  UPGRADES,
} from "../../../src/sim/internal.ts";
import { MOST_SHOTS } from "../../../src/sim/player/launchers.ts";
import { spillStars } from "../../../src/sim/player/stars.ts";
import { SHORTEST_ATTACK } from "../../../src/sim/player/wound.ts";
import { armWithUpgrades, makeDurable } from "../../../src/sim/tooling.ts";
import { atDraft, race, towards } from "../arms-race/race.ts";
import { ahead, BOMB, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "../play.ts";

const RULES = { ...UPGRADE_RULES, ...COMBINATION_RULES };
const EVERYTHING = UPGRADES.flatMap((name) => range(UPGRADE_RULES[name].most).map(() => name));
/** The drill gives these nothing to do, so they have their own tests. */
const DEFENSIVE = ["deflector", "bombBay", "tractor", "halo"];
const TOUGH = 1e5;

function armed(upgrades, options) {
  const world = emptySky(options);
  armWithUpgrades(world, upgrades);
  return world;
}

/**
 * The damage done to a rank of targets that stay put, in a drill that gives every upgrade its cue: the plane holds still
 * and then sweeps, a little high, with a near miss, a star and a kill twice a second, and a bomb.
 */
function damageInDrill(world) {
  makeDurable(world);
  world.player.y = 260;
  const places = [
    [70, 0],
    [110, 0],
    [150, 0],
    [120, -50],
    [120, 50],
    [60, -90],
    [60, 90],
    [170, 100],
  ];
  const targets = places.map(([away, aside]) =>
    Object.assign(ahead(world, "scout", away, aside), { hp: TOUGH, maxHp: TOUGH, frozenTicks: TOUGH }),
  );
  const posts = targets.map(({ x, y }) => ({ x, y }));
  play(
    world,
    ({ tick, player }) => {
      for (const [index, target] of targets.entries())
        Object.assign(target, posts[index], { frozenTicks: 9 });
      if (tick % 30 === 0) {
        shootAtPlayer(world, 12);
        spillStars(world, 1, player);
        Object.assign(ahead(world, "gnat", 45), { hp: 0.1, frozenTicks: 60 });
      }
      const sweep = tick < 240 ? 0 : Math.floor((tick + 20) / 40) % 2 ? 2 : -2;
      return { ...FIRE, dx: sweep, bomb: tick === 1 };
    },
    ticks(9),
  );
  return sum(targets.map(({ hp }) => TOUGH - hp));
}

describe("the cards", () => {
  test("fit a card, in the characters that its font has, and each has an icon of its own", () => {
    for (const { title, summary, icon } of Object.values(RULES)) {
      expect(title).toMatch(/^[\w ]{1,11}$/);
      expect(summary).toMatch(/^([A-Za-z., ]{1,12}( |$)){1,4}$/);
      expect(icon).toMatch(/^(\s+[.#]{11}){11}$/);
    }
    expect(new Set(Object.values(RULES).map(({ icon }) => icon)).size).toBe(
      UPGRADES.length + COMBINATIONS.length,
    );
  });

  test("come in decks that each add upgrades and a combination, and the first is a whole game", () => {
    const decks = range(DECKS).map((index) =>
      UPGRADES.filter((name) => UPGRADE_RULES[name].deck <= index + 1),
    );
    expect(decks.map(({ length }) => length)).toEqual([18, 23, 28, 32]);
    expect(decks.map((deck) => combinationsOf(deck).length)).toEqual([6, 10, 12, 13]);
  });

  test("are all in the docs, as they are in the game", () => {
    const page = readFileSync("docs/arms-race.md", "utf8");
    for (const { title, summary, deck, most } of Object.values(UPGRADE_RULES))
      expect(page).toContain(`| ${title} | ${deck} | ${most} | ${summary} |`);
    for (const { title, summary, needs } of Object.values(COMBINATION_RULES))
      expect(page).toContain(
        `| ${title} | ${needs.map((need) => UPGRADE_RULES[need].title).join(" + ")} | ${summary} |`,
      );
  });
});

describe("an upgrade", () => {
  const bare = damageInDrill(armed([]));

  test.each(UPGRADES.filter((name) => !DEFENSIVE.includes(name)))(
    "%s does damage, and more when taken again",
    (name) => {
      const [once, twice] = [[name], [name, name]].map((build) => damageInDrill(armed(build)));
      expect(once).toBeGreaterThan(bare);
      expect(twice).toBeGreaterThan(once);
    },
  );

  test("taken more often than a run allows does no more", () => {
    expect(damageInDrill(armed(range(9).map(() => "rockets")))).toBe(
      damageInDrill(armed(range(3).map(() => "rockets"))),
    );
  });
});

describe("a combination", () => {
  test.each(COMBINATIONS)("%s does far more than its parts do side by side", (name) => {
    const [formed, apart] = range(2).map(() => armed(COMBINATION_RULES[name].needs));
    expect(apart.player.equipment.pop().name).toBe(name);
    expect(damageInDrill(formed) - damageInDrill(apart)).toBeGreaterThan(0.1 * damageInDrill(armed([])));
  });

  test("is told of once, by the card that completes it", () => {
    const world = atDraft();
    armWithUpgrades(world, ["dynamo", "mines"]);
    const [card] = world.offers;
    card.name = "arc";
    const events = play(world, towards(card), ({ offers }) => offers.length === 0);
    expect(ofType(events, "combination").map(({ name }) => name)).toEqual(["storm", "tripwire"]);
    expect(completedBy(world.player.upgrades, "arc")).toEqual([]);
  });

  test("can be asked after, for a card and for a plane", () => {
    expect([ledToBy([], "laser"), completedBy([], "laser"), completedBy(["ricochet"], "laser")]).toEqual([
      ["lattice"],
      [],
      ["lattice"],
    ]);
    expect([combinationsOf(["laser", "laser"]), combinationsOf(["ricochet", "arc", "laser"])]).toEqual([
      [],
      ["lattice"],
    ]);
  });

  test("is drafted for by a pilot: its own parts first, and then what completes another", () => {
    const choice = (upgrades, ...names) =>
      draftsFor("hive", 1)({ player: { upgrades }, offers: names.map((name) => ({ name })) }).name;
    expect(choice(["laser"], "drill", "ricochet", "hornet")).toBe("hornet");
    expect(choice(["laser", "hornet"], "hornet", "ricochet", "drill")).toBe("ricochet");
  });

  test("has its missing part dealt a little more often", () => {
    const world = race();
    const timesDealt = (held) =>
      range(1500).filter((seed) => {
        Object.assign(world, { seed }).player.upgrades = [held];
        return deal(world).includes("ricochet");
      }).length;
    expect(timesDealt("laser") / timesDealt("drill")).toSatisfy((ratio) => ratio > 1.15 && ratio < 1.6);
  });
});

describe("defence", () => {
  const hitsFrom = (world, seconds) => {
    shootAtPlayer(world);
    return ofType(play(world, STILL, ticks(seconds)), "hurt").length;
  };

  test("a deflector stops one bullet and must then regrow, sooner if it was taken twice", () => {
    const [once, twice] = [armed(["deflector"]), armed(["deflector", "deflector"])];
    for (const world of [once, twice]) play(world, STILL, ticks(21));
    expect([hitsFrom(once, 11), hitsFrom(once, 1)]).toEqual([0, 1]);
    expect([hitsFrom(twice, 11), hitsFrom(twice, 1)]).toEqual([0, 0]);
  });

  test("a deflector sends the bullet back", () => {
    const world = armed(["deflector"]);
    play(world, STILL, ticks(21));
    const scout = Object.assign(ahead(world, "scout", 150, 50), { hp: TOUGH, frozenTicks: TOUGH });
    hitsFrom(world, 1);
    expect(scout.hp).toBeLessThan(TOUGH);
  });

  test("a halo turns stars into a shield", () => {
    const world = armed(["halo", "halo"]);
    const events = play(
      world,
      (now) => spillStars(now, 1, now.player) ?? STILL,
      ({ player }) => player.shield,
    );
    expect(ofType(events, "star").length).toBeCloseTo(95, -1);
  });

  test("a bomb bay rebuilds a bomb that was spent, and no more", () => {
    const world = armed(["bombBay", "bombBay"], { debug: { immortal: true } });
    play(world, BOMB, 1);
    const slaughter = (now) => {
      if (now.tick % 6 === 0) ahead(now, "gnat", 30).hp = 0.1;
      return FIRE;
    };
    const events = play(world, slaughter, ticks(15));
    expect(ofType(events, "kill").length).toBeGreaterThan(100);
    expect([ofType(events, "pickup").length, world.player.bombs]).toEqual([1, 3]);
  });

  test("a tractor reels in the stars above the plane, from further aside if it was taken twice", () => {
    const caught = (build) => {
      const world = armed(build);
      for (const x of [120, 150])
        world.pickups.push({ supply: "star", x, y: 60, vx: 0, vy: 0, left: 300, pull: 0 });
      return ofType(play(world, STILL, ticks(2)), "star").length;
    };
    expect([[], ["tractor"], ["tractor", "tractor"]].map(caught)).toEqual([0, 1, 2]);
  });

  test("frost stops a small plane for a moment, and never a boss", () => {
    const world = armed(["frost"], { debug: { immortal: true } });
    play(world, STILL, ticks(2));
    const scout = Object.assign(ahead(world, "scout", 150), { hp: TOUGH });
    play(world, FIRE, () => scout.frozenTicks > 0);
    const { y } = scout;
    play(world, STILL, ticks(1));
    expect(scout.y).toBe(y);
    play(world, STILL, ticks(0.5));
    expect(scout.y).toBeGreaterThan(y);
    world.enemies = [];
    const boss = Object.assign(ahead(world, "pelican", 150), { hp: TOUGH });
    expect(ofType(play(world, FIRE, ticks(4)), "freeze")).toEqual([]);
    expect(boss.hp).toBeLessThan(TOUGH);
  });
});

describe("a plane with every upgrade", () => {
  test("is still hit if it sits under steady fire", () => {
    const world = armed(EVERYTHING);
    makeDurable(world);
    play(world, (now) => (now.tick % 30 === 0 && shootAtPlayer(now)) || FIRE, ticks(10));
    expect(world.player.hits).toBeGreaterThanOrEqual(4);
  });

  test("earns nothing in an empty sky", () => {
    const world = armed(EVERYTHING);
    play(world, ({ tick }) => ({ ...FIRE, dx: tick % 80 < 40 ? 2 : -2 }), ticks(10));
    expect([world.score, world.pickups, world.player.shield]).toEqual([0, [], false]);
  });

  test("must still fly each of a boss's attacks", () => {
    const world = createWorld({ seed: 1, level: "normal", boss: "zeppelin", debug: { immortal: true } });
    armWithUpgrades(world, EVERYTHING);
    const starts = [];
    const watching = ({ events, tick }) => {
      if (events.some(({ type, kind }) => (type === "attack" || type === "kill") && kind === "zeppelin"))
        starts.push(tick);
      return starts.length === 3;
    };
    play(world, FIRE, watching);
    for (const [index, start] of starts.slice(1).entries())
      expect(start - starts[index]).toSatisfy(
        (lasted) => lasted >= 0.8 * SHORTEST_ATTACK && lasted < 2 * SHORTEST_ATTACK,
      );
    expect(starts).toHaveLength(3);
  });

  test.each(PLANES)(
    "in %s, with modules, is plain data, keeps its shots within bounds, and comes back from a checkpoint",
    (plane) => {
      const world = race({ plane, modules: ["shotgun", "escort"], stage: 5 });
      world.race.deck = 0;
      world.race.route = { name: "depot", round: 5 };
      armWithUpgrades(world, EVERYTHING);
      let most = 0;
      const weave = ({ tick, shots }) => {
        most = Math.max(most, shots.length);
        return { ...FIRE, dx: tick % 80 < 40 ? 2 : -2, bomb: tick === 400 };
      };
      play(world, weave, ticks(7));
      const copy = JSON.parse(JSON.stringify(copyWorld(world)));
      for (const each of [world, copy]) play(each, weave, ticks(2));
      expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
      expect(most).toSatisfy((count) => count >= MOST_SHOTS && count < 2 * MOST_SHOTS);
      const fitted = ({ player }) => [
        player.bombs,
        player.equipment.map(({ name, memory }) => [name, memory.picks]),
      ];
      expect(fitted(resumeFrom(checkpointOf(world)))).toEqual(fitted(world));
    },
  );
});
