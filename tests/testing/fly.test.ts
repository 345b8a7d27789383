import {
  at,
  enemy,
  fly,
  guns,
  line,
  moves,
  on,
  place,
  single,
  vee,
  wave,
  when,
} from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";

const gunner = (name, ...does) =>
  enemy({ name, hp: 4, size: [20, 20], mind: { states: { fire: { does } } } });
const steady = { meanDelay: 1, deviation: 0 };
const ambush = wave("ambush", [
  at(0, vee({ enemy: "scout", count: 5, lane: 2, chasers: 1 })),
  at(2.5, single({ enemy: "dodger", lane: 4 })),
]);

test("the kit offers these names, and must for ever", async () => {
  const kit = await import("softkey-squadron/testing");
  const names = (module) => Object.keys(module).sort().join(" ");
  const { moves, guns, traits, when, minds, patterns } = kit;
  expect([kit, moves, guns, traits, when, minds, patterns].map(names)).toMatchInlineSnapshot(`
    [
      "DOWN HEIGHT PICKUP_FALL PILOTS SKILLS UP WIDTH above ahead at atan2 attack audit awardBonus awardFeat bearing behaviour below between blackboard boss clamp column condition cos count countChildren createPilot degrees degreesPerSecond dismiss distance driveOff dropPickup either eitherOrder enemy favouriteLane flincher fly flyAlong flyTo fork gaussian giveOrder gun guns happens harm humanPilot inPhases inReach isMedic kindIn laneX lerp line mayFire meetingPoint minds mostWounded moves msg msgTable observe on onField onParts orderFor parentOf patterns perSecond perTick pilot pincer place planner playStyleOf plural predictor px pxPerSecond radians rate readBulletML readPack riskAt routinePilot say seconds sensesOf setPiece share showTell sin single spawn spillStars stage ticks tracePattern traits tree truce turnTowards vee wave when withPart withoutPart",
      "arrive avoid axisChase axisFlee coast cover dodge dropMines dropSupplies facePlayer fall flaggedChase flee flock heal imperfectTracker inertia intercept keepDepth lockOn lookRound mounted part patrol pattern station sway tracker turnBack walk watchPlayer withdraw",
      "beam burst escort fan pattern repel ring single spiral summon wall",
      "bounty bringsCloud guard needsEngines needsRadar phases remember senses shield steady tactics",
      "after arrived atEdge byChance closed healthAbove healthBelow hidden inAttackRange losesPlayer ordered orphaned outOfAttackRange partLost playerWithin reachedPhase remembers seesPlayer tires",
      "commander coward flock follower formation hunter leader patroller shieldBearer turret wanderer wingmate",
      "accelerate curve drift fan fire pattern random repeat ring row set stack turn vanish wait",
    ]
  `);
});

describe("a flight", () => {
  test("is the same for the same arguments, and differs with the seed", () => {
    const flown = (seed) => fly(ambush, { seed, pilot: "regular" });
    expect(flown(7)).toEqual(flown(7));
    expect(flown(7).shots).not.toEqual(flown(8).shots);
  });

  test("lasts for `seconds`, or until nothing is left", () => {
    expect(fly(ambush, { seconds: 2 }).seconds).toBe(2);
    const { enemies, world } = fly(ambush, { ghost: true });
    expect(enemies.map(({ fate }) => fate)).toEqual(Array(6).fill("escaped"));
    expect(world.bullets).toEqual([]);
  });

  test("can be a stage, its boss alone, or the campaign", () => {
    const stage = fly({ stage: 2 }, { seconds: 8 });
    expect(stage.world).toMatchObject({ stage: 2, mode: "practice" });
    expect(stage.enemies.length).toBeGreaterThan(0);
    const boss = fly({ stage: 2, boss: true }, { seconds: 9 });
    expect(boss.enemy().kind).toBe(boss.world.progress.boss);
    expect(fly("campaign", { seconds: 1, level: "ace" }).world).toMatchObject({
      mode: "campaign",
      level: "ace",
    });
  });

  test("holds the threat still in a scene, unless told otherwise", () => {
    const threatAfter = (options) => fly(ambush, { threat: 0.3, pilot: "expert", ...options }).world;
    expect(threatAfter({})).toMatchObject({ adaptive: false, threat: 0.3 });
    expect(threatAfter({ adaptive: true }).adaptive).toBe(true);
  });

  test("records each volley's time, directions and speeds, and each hit", () => {
    const fan = guns.fan({ ...steady, bullets: 3, spacing: 20, bulletSpeed: 120 });
    const flight = fly(place(gunner("fanner", fan), { x: 120, y: 90 }), { seconds: 3 });
    const [{ seconds, bullets, ...volley }] = flight.shots;
    expect(volley).toMatchObject({ gun: "fan", beat: 0, x: 120, y: 90 });
    expect(bullets).toEqual(
      [70, 90, 110].map((each) => ({ degrees: expect.closeTo(each), speed: expect.closeTo(120) })),
    );
    expect(flight.enemy().delays).toEqual([expect.closeTo(1), expect.closeTo(1)]);
    expect(flight.hits).toMatchObject([{ by: "fanner", seconds: expect.closeTo(seconds + 240 / 120, 0.8) }]);
  });

  test("tells apart the bullets of guns that fire from one spot in one tick", () => {
    const together = { meanDelay: 1, deviation: 0, windUp: 1 };
    const slow = place(gunner("slow", guns.single({ ...together, bulletSpeed: 50 })));
    const fast = place(gunner("fast", guns.single({ ...together, bulletSpeed: 200 })));
    const { shots } = fly([slow, fast], { seconds: 1.5 });
    expect(shots).toMatchObject(
      [50, 200].map((speed) => ({ seconds: 1, bullets: [{ speed: expect.closeTo(speed) }] })),
    );
  });
});

describe("the player", () => {
  test("follows a script, at no more than 8 px a tick", () => {
    const { player } = fly(ambush, { seconds: 1, player: (seconds) => ({ x: seconds ? 200 : 20, y: 300 }) });
    expect([0, 1, 2, 3, 60].map((tick) => player[tick].x)).toEqual([20, 28, 36, 44, 200]);
  });

  test("fires only when told to", () => {
    const target = place(gunner("target"));
    expect(fly(target).enemy().fate).toBe("escaped");
    expect(fly(target, { fire: true }).enemy().fate).toBe("killed");
    expect(fly(target, { fire: (seconds) => seconds > 3 }).enemy().lifetime).toBeGreaterThan(3);
  });

  test("can be a pilot of your own", () => {
    const pilot = () => ({ dx: -1, dy: 0, fire: false, bomb: false });
    expect(fly(ambush, { pilot, player: { x: 100, y: 300 }, seconds: 1 }).world.player.x).toBe(40);
  });

  test("outlives a scene however often it is hit, and a ghost is never hit", () => {
    const marksman = place(gunner("marksman", guns.single(steady)));
    const { hits, events } = fly(marksman);
    expect(hits.length).toBeGreaterThan(4);
    expect(events.filter(({ type }) => type === "death")).toEqual([]);
    expect(fly(marksman, { ghost: true }).hits).toEqual([]);
  });
});

describe("an enemy of your own", () => {
  const diver = enemy({
    name: "diver",
    hp: 10,
    size: [16, 16],
    mind: {
      states: {
        wait: { exits: [on(when.after({ seconds: 1 }), "dive")] },
        dive: { tell: "alert", does: [moves.tracker({ speed: 60 })] },
      },
    },
  });

  test("leaves a track of its states, tells and path", () => {
    const track = fly(place(diver, { y: 100 }), { player: { x: 120, y: 300 }, seconds: 2 }).enemy("diver");
    expect(track).toMatchObject({ states: ["wait", "dive"], tells: ["alert"], fate: "flying", lifetime: 2 });
    expect(track).toMatchObject({ topSpeed: expect.closeTo(60), closest: expect.closeTo(140), drift: 0 });
    expect(track.at(1.5)).toMatchObject({
      y: expect.closeTo(130),
      distance: expect.closeTo(170),
      state: "dive",
    });
    expect(track.firstIn("dive").seconds).toBeCloseTo(1, 1);
  });

  test("can fly in a wave, and be looked up by the flight's clock", () => {
    const divers = wave("divers", [at(1, line({ enemy: "diver", count: 2 }))]);
    const flight = fly(divers, { kinds: [diver], seconds: 3 });
    expect(flight.enemies.map(({ kind }) => kind)).toEqual(["diver", "diver"]);
    expect(flight.enemy().at(2.5).seconds).toBe(2.5);
  });

  test("can be placed damaged, or tougher than its kind", () => {
    const placed = (hp) => fly(place(diver, { hp }), { seconds: 0 }).world.enemies[0];
    expect(placed(3)).toMatchObject({ hp: 3, maxHp: 10 });
    expect(placed(50)).toMatchObject({ hp: 50, maxHp: 50 });
  });

  test("with the name of one of the game's replaces it for that flight only", () => {
    expect(fly(place(gunner("scout")), { seconds: 1 }).enemy().states).toEqual(["fire"]);
    expect(fly(place("scout"), { seconds: 1 }).enemy().states).not.toEqual(["fire"]);
  });
});
