import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { optionsForGoal, worldOptions } from "../../src/app/run-options.ts";
import { close, suspend } from "../../src/app/run-storage.ts";
import { nextGoal, offerOf } from "../../src/career/goals.ts";
import { HONOURS } from "../../src/career/honours.ts";
import {
  isOpen,
  MEDAL_MERIT,
  meritOf,
  promotionsOf,
  RANKS,
  rankOf,
  withRankTakenUp,
} from "../../src/career/ranks.ts";
import { FEATS_A_STAGE, totalOf, totalsIn, withTotals } from "../../src/career/totals.ts";
import { merge } from "../../src/save/merge.ts";
import { readSave } from "../../src/save/read-save.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { exportFile, readExport } from "../../src/save/transfer.ts";
import { ALERTS, LEVELS, medalsOf, PLANES, STAGES } from "../../src/sim/internal.ts";
import { createDevice, flown, KEY, runOf, VERSION_1, VERSION_2 } from "../save/device.ts";

const medal = (level, name = "survivor", stage = 1) => ({ stage, level, medal: name });
const holding = (...medals) => ({ ...EMPTY_SAVE, medals });
const allMedalsOn = (level) =>
  STAGES.flatMap((stage, index) => medalsOf(stage).map(({ name }) => medal(level, name, index + 1)));
const withCareer = (save, career) => ({ ...save, career: { ...save.career, ...career } });

describe("merit", () => {
  test("a medal pays once, for the hardest level on which it is held", () => {
    expect(meritOf(holding(medal("hard"), medal("easy"), medal("normal")))).toBe(MEDAL_MERIT.hard);
    expect(meritOf(holding(medal("easy"), medal("easy", "sweeper")))).toBe(2 * MEDAL_MERIT.easy);
  });

  test("feats pay only so much a stage, windfalls nothing, and a stage that is quit nothing", () => {
    const world = createWorld({ seed: 1, level: "normal" });
    const meritFor = (feats, bonus) =>
      totalsIn({ ...world, cleared: [{ ...world.tally, feats, bonus }] }).featMerit;
    expect(meritFor({ flawless: 2, surplus: 5 }, 5000)).toBe(2);
    expect(meritFor({ flawless: 99 }, 5000)).toBe(FEATS_A_STAGE);
    expect(meritFor({ flawless: 99 }, 0)).toBe(0);
    world.tally.feats = { flawless: 99 };
    expect(totalsIn(world).featMerit).toBe(0);
  });

  test("a race pays no more for each round than for the next, so starting again never pays better than flying on", () => {
    const world = createWorld({ seed: 1, level: "normal", mode: "arms-race" });
    const meritFor = (stage) =>
      totalsIn({ ...world, cleared: [{ ...world.tally, stage, feats: { formation: 99 }, bonus: 1 }] })
        .featMerit;
    expect([1, 2, 3, 4, 5, 20].map(meritFor)).toEqual([2, 4, 6, 6, 6, 6]);
  });

  test("a save from the first release has the rank that its medals earn", async () => {
    const { save } = await createDevice({ [KEY]: VERSION_1 }).open();
    expect(save.medals).toEqual(JSON.parse(VERSION_1).medals);
    expect(promotionsOf(save)).not.toEqual([]);
    expect(rankOf(save)).toEqual(rankOf(holding(...save.medals)));
  });
});

describe("ranks", () => {
  describe("of release 0.1.0", () => {
    const OPENED =
      `magnet swift jade tailgun armour rush ember overdrive glacier manta shotgun hornet failsafe
      midnight tripod desert hydra arctic escort lagoon salvage racer capacitor phoenix gilded loop`.split(
        /\s+/,
      );
    const MERITS = [
      15, 90, 175, 245, 300, 355, 410, 460, 510, 560, 605, 650, 695, 740, 785, 830, 880, 930, 980, 1030, 1080,
      1130, 1180, 1230, 1280, 1330,
    ];
    const opened = (rank, featMerit) => {
      const career = { rank, honours: [], bests: {}, logs: [{ device: "phone", totals: { featMerit } }] };
      return readSave(JSON.stringify({ ...JSON.parse(VERSION_2), medals: [], career })).save;
    };
    const isAvailable = (save, name) =>
      ["plane", "module", "paint", "mode"].every((kind) => isOpen(save, kind, name));

    test.each(MERITS.map((merit, index) => [index + 1, merit]))(
      "rank %d is kept with all that it opened, whether it was taken up or only earned",
      (rank, merit) => {
        for (const save of [opened(rank, 0), opened(0, merit)]) {
          expect(rankOf(save).number).toBeGreaterThanOrEqual(rank);
          expect(OPENED.slice(0, rank).filter((name) => !isAvailable(save, name))).toEqual([]);
        }
      },
    );

    test("a mode that had not been opened stays shut", () => {
      expect(isOpen(opened(5, 354), "mode", "rush")).toBe(false);
    });
  });

  test("never open a paint alone", () => {
    expect(RANKS.filter(({ opens }) => opens[0]?.kind === "paint")).toEqual([]);
  });

  test("do not open Boss Rush or the second loop: the first win does, and offers each until it is flown", () => {
    const marshal = withCareer(EMPTY_SAVE, { rank: RANKS.length - 1 });
    expect([isOpen(marshal, "mode", "rush"), isOpen(marshal, "mode", "loop")]).toEqual([false, false]);
    let save = withCareer(marshal, { honours: ["campaign"] });
    for (const mode of ["rush", "loop"]) {
      expect(nextGoal(save).flight).toEqual({ mode });
      save = withTotals(save, {}, { [`runs of ${mode}`]: 1 });
    }
    expect(nextGoal(save).flight.mode).toBe("mission");
  });

  test("lock nothing that the first release had", () => {
    const open = PLANES.filter((plane) => isOpen(EMPTY_SAVE, "plane", plane));
    expect(open).toEqual(expect.arrayContaining(["kestrel", "needle", "bison"]));
    expect(open).not.toContain("swift");
  });

  test("a promotion is news until the next take-off, and is then kept whatever it comes to cost", () => {
    const promoted = holding(medal("normal"));
    expect(promotionsOf(promoted)).toEqual([RANKS[1]]);
    const taken = withRankTakenUp(promoted);
    expect(promotionsOf(taken)).toEqual([]);
    expect(rankOf({ ...taken, medals: [] })).toEqual(RANKS[1]);
  });
});

describe("the next goal", () => {
  test("is at first to clear stage 1, and after a promotion to try what it opened", () => {
    expect(nextGoal(EMPTY_SAVE).flight).toEqual({ mode: "mission", stage: 1 });
    expect(nextGoal(holding(medal("normal"))).flight.module).toBe(RANKS[1].opens[0].name);
  });

  test("flies whatever a rank opens", () => {
    for (const opens of RANKS.flatMap((rank) => rank.opens)) {
      const { paint, ...options } = optionsForGoal(offerOf(EMPTY_SAVE, opens));
      const { mode, player } = createWorld(worldOptions(options, EMPTY_SAVE.settings));
      expect([paint, mode, player.plane, ...player.modules]).toContain(opens.name);
    }
  });

  test("to try a paint lends nothing else, though the nearest goal would", () => {
    const save = { ...EMPTY_SAVE, career: { ...EMPTY_SAVE.career, rank: 4, honours: ["wings kestrel 1"] } };
    expect(nextGoal(save).flight.module).toBeDefined();
    expect(offerOf(save, { kind: "paint", name: "ember" }).flight).toEqual({
      mode: "mission",
      stage: 1,
      paint: "ember",
    });
  });

  test("is always one that is open, and never on the stage just flown while there is another", () => {
    const saves = fc.record({
      medals: fc.subarray(allMedalsOn("normal")),
      stage: fc.integer({ min: 2, max: STAGES.length }),
      mission: fc.integer({ min: 1, max: STAGES.length }),
    });
    fc.assert(
      fc.property(saves, ({ medals, stage, mission }) => {
        const settings = { ...EMPTY_SAVE.settings, mission };
        const save = withRankTakenUp({ ...EMPTY_SAVE, medals, settings, reached: { stage, boss: 0 } });
        const { flight } = nextGoal(save);
        expect(flight.stage).toBeLessThanOrEqual(stage);
        expect(flight.stage).not.toBe(mission);
        expect(isOpen(save, "plane", flight.plane) && isOpen(save, "module", flight.module)).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("is nothing only when all is won", () => {
    const level = LEVELS.at(-1);
    const won = (honours, alert = ALERTS.length) =>
      withRankTakenUp(
        withCareer(
          { ...holding(...allMedalsOn(level), medal(level, "alert", alert)), reached: { stage: 5, boss: 5 } },
          { honours },
        ),
      );
    const names = HONOURS.map(({ name }) => name);
    expect(nextGoal(won(names))).toBeUndefined();
    expect(nextGoal(won(names, 6)).flight).toEqual({ mode: "arms-race", level: "normal", alert: 7 });
    expect(nextGoal(won(names.filter((name) => name !== "daily"))).flight).toEqual({ mode: "daily" });
  });
});

describe("lifetime totals", () => {
  test("count a run once, however often it is saved and continued", async () => {
    const device = createDevice();
    const run = { ...runOf(flown(900)), logged: {} };
    const first = await device.open();
    suspend(first, run);
    suspend(first, run);
    const second = await device.restart();
    close(second, runOf(second.resume()), true);
    expect(run.world.tally.kills).toBeGreaterThan(0);
    expect(totalOf(second.save.career, "kills")).toBe(run.world.tally.kills);
  });

  test("lose nothing and count nothing twice, in whatever order three devices fly and import", async () => {
    const device = fc.nat(2);
    const steps = fc.array(
      fc.oneof(fc.record({ on: device, kills: fc.nat(99) }), fc.record({ on: device, from: device })),
    );
    await fc.assert(
      fc.asyncProperty(steps, async (given) => {
        const saves = [0, 1, 2].map((number) => ({ ...EMPTY_SAVE, device: `phone${number}` }));
        const gathering = [1, 2, 1].map((from) => ({ on: 0, from }));
        let total = 0;
        for (const { on, from, kills } of [...given, ...gathering]) {
          total += kills ?? 0;
          saves[on] =
            from === undefined
              ? withTotals(saves[on], {}, { kills })
              : merge(saves[on], await readExport(exportFile(saves[from])));
        }
        expect(totalOf(saves[0].career, "kills")).toBe(total);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

test("two careers merge to the same, whichever imports the other", () => {
  const ours = withCareer(holding(medal("easy"), medal("normal", "sweeper")), {
    rank: 1,
    honours: ["daily", "chain"],
    bests: { chain: 120, "1 normal daredevil": 4 },
  });
  const theirs = withCareer(holding(medal("ace")), { honours: ["daily", "rush"], bests: { chain: 30 } });
  for (const { career, ...merged } of [merge(ours, theirs), merge(theirs, ours)]) {
    expect(career).toMatchObject({ rank: 1, bests: ours.career.bests });
    expect(career.honours.toSorted()).toEqual(["chain", "daily", "rush"]);
    expect(meritOf({ ...merged, career: EMPTY_SAVE.career })).toBe(MEDAL_MERIT.ace + MEDAL_MERIT.normal);
  }
});
