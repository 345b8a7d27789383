import { audit, behaviour, enemy, fly, moves, place, rate, routinePilot } from "softkey-squadron/vitest";
import { expect, test } from "vitest";
import { auditFlight } from "../../src/testing/audit/audit.ts";
import { setUp } from "../../src/testing/run.ts";
import { endOf, playLink } from "./open-link.ts";
import { PLANTED } from "./planted.ts";

const planted = (words, mended = false) => PLANTED.find(({ flaw }) => flaw.includes(words)).make(mended);
const aimed = planted("only aim");

test("guns that only aim leave no seat, and fall to a sweep that works on seeds that the audit never flew", async () => {
  const found = audit(aimed.subject, { kinds: aimed.kinds });
  expect(found).toBeBeatable();
  expect(found).toHaveNoSafeSpots();
  expect(found).not.toHaveNoExploits();
  expect(found).not.toPassAudit();
  const [{ routine, fly: again, link }] = found.exploits;
  const options = { kinds: aimed.kinds, player: routine.points[0], pilot: routinePilot(routine) };
  expect([51, 52, 53].flatMap((seed) => fly(aimed.subject, { ...options, seed }).hits)).toEqual([]);
  expect(await playLink(link())).toEqual(endOf(again().world));
  expect(found.oracle.fly()).toMatchObject({ hits: [], world: { status: "won" } });
  expect(found.heatMap[9][4].fly().hits).toMatchObject([{ seconds: found.heatMap[9][4].seconds }]);
});

test("a seat that is only lucky on the first seed is not called safe", () => {
  const toss = behaviour({
    name: "toss",
    update(self, world) {
      if (self.age !== 1 || world.seed !== 2) return;
      const { x, y } = world.player;
      world.bullets.push({
        x,
        y,
        vx: 0,
        vy: 1,
        shape: "small",
        by: "coin",
        owner: 0,
        grazed: false,
        script: null,
      });
    },
  });
  const coin = enemy({
    name: "coin",
    hp: 1,
    size: [2, 2],
    stay: 0.1,
    mind: { states: { a: { does: [toss()] } } },
  });
  expect(place(coin, { y: 0 })).not.toHaveNoSafeSpots({ trials: 0 });
  expect(place(coin, { y: 0 })).toHaveNoSafeSpots();
});

test("the same arguments give the same plain data, and progress only goes forward", () => {
  const { setup, cast } = setUp(aimed.subject, { kinds: aimed.kinds });
  const shares = [];
  const report = auditFlight(setup, cast.content, { effort: 0.2 }, (share) => shares.push(share));
  expect(audit(aimed.subject, { kinds: aimed.kinds, effort: 0.2 })).toEqual(structuredClone(report));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(1);
});

test("a boss is joined stripped of its parts, in the audit and in the lab alike", async () => {
  const routines = [{ points: [{ x: 0, y: 45 }], follows: "toughest" }];
  const options = { checks: ["exploits"], effort: 0, routines, after: 2, stripped: true };
  const [{ fly: again, link }] = audit({ boss: "albatross", attack: 1 }, options).nearest;
  expect(again().enemies.map(({ kind }) => kind)).toEqual(["albatross"]);
  expect(await playLink(link())).toEqual(endOf(again().world));
});

test("the campaign takes every continue, and may end at a stage", () => {
  const options = {
    checks: ["exploits"],
    effort: 0,
    trials: 0,
    routines: [{ points: [{ x: 120, y: 200 }] }],
  };
  const [lost] = audit("campaign", { ...options, level: "ace" }).nearest;
  expect(lost.fly().world).toMatchObject({ status: "lost", continues: 3 });
  const [through] = audit("campaign", { ...options, level: "easy", toStage: 1 }).exploits;
  expect(through.fly().world).toMatchObject({ status: "playing", stage: 2 });
});

test("what never ends is not beatable", () => {
  const mind = { states: { a: { does: [moves.sway()] } } };
  const limpet = enemy({ name: "limpet", hp: 1, size: [9, 9], armoured: true, stay: 3600, mind });
  const { beatable, oracle } = audit(place(limpet), { checks: ["beatable"] });
  expect([beatable, oracle.description]).toEqual([false, "It had not ended after 300.0 s."]);
});

test("a rating speaks of a safe seat", () => {
  const { verdict, safeSpot, warnings } = rate(place("gnat"));
  expect([verdict, warnings]).toEqual(["Gentle", ["A plane that sits still at (8, 386) is never hit."]]);
  expect(fly(place("gnat"), { player: safeSpot, fire: true }).hits).toEqual([]);
  expect(rate(aimed.subject, { kinds: aimed.kinds }).warnings).toEqual([]);
});

test.each([
  [{ pilot: "idle" }, /^options.pilot: unknown field/],
  [{ checks: [] }, /^options.checks: expected a list of 1 to 3/],
  [{ routines: [{ points: [] }] }, /^options.routines\[0\].points: expected/],
  [{ stripped: true }, /^options.stripped: it is only for a boss/],
  [{ toStage: 1 }, /^options.toStage: it is only for the campaign/],
])("%j is refused", (options, message) => {
  expect(() => audit("scouts", options)).toThrow(message);
});

test("a matcher cannot pass on a check that was not made", () => {
  const found = audit(aimed.subject, { kinds: aimed.kinds, checks: ["safeSpots"] });
  expect(() => expect(found).toBeBeatable()).toThrow(/did not check beatable/);
  expect(() => expect(found).toHaveNoExploits()).toThrow(/did not check exploits/);
});

test("an audit that would try nothing is refused, and not passed", () => {
  expect(() => audit("red-flag", { checks: ["exploits"], effort: 0 })).toThrow(
    /^options.effort: expected more than 0/,
  );
});
