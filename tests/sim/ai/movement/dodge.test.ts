import { fly, moves, place } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { changes, doing, seeds, xs } from "../helpers.ts";

/** Stays under the enemy as a key-steered plane can, at 2.5 px a tick. */
const stayOnIt = (_, { enemies: [it], player }) => ({
  x: player.x + Math.max(-2.5, Math.min(2.5, (it ?? player).x - player.x)),
  y: 330,
});
/** Two pulls of the trigger every `period` seconds. */
const sparse = (period) => (seconds) => seconds % period < 0.15;
const tellsOf = ({ events }, tell) =>
  events.filter((event) => event.tell === tell).map(({ seconds }) => seconds);

describe.each([0, 0.5, 1])("the game's dodger, at threat %d,", (threat) => {
  const duel = (tune, options) =>
    fly(place("dodger", { tune }), { threat, player: stayOnIt, ghost: true, ...options }).enemy();

  test("survives at least twice as long as a non-dodger under the same sparse fire", () => {
    const plain = duel({ foresight: 0 }, { fire: sparse(1) });
    expect(plain).toMatchObject({ fate: "killed", tells: [] });
    expect(duel({}, { fire: sparse(1) }).lifetime).toBeGreaterThanOrEqual(2 * plain.lifetime);
  });

  test.each(["kestrel", "needle", "bison"])("dies within 4 s to a %s that stays on it", (plane) => {
    expect(duel({}, { fire: true, plane, seconds: 4 }).fate).toBe("killed");
  });
});

const nimble = (values) =>
  doing(
    moves.dodge({
      foresight: 0.6,
      warning: 0.1,
      sidestep: 40,
      dodgeSpeed: 240,
      cooldown: 0,
      stamina: 12,
      ...values,
    }),
  );
const once = (seconds) => seconds === 0;

test("it shows its tell and banks, then sidesteps away from the shot", () => {
  const options = { player: { x: 130, y: 330 }, fire: once };
  const banking = fly(place(nimble()), { ...options, seconds: 0.1 }).world.enemies[0];
  expect(banking).toMatchObject({ x: 120, tell: "dodge" });
  expect(banking.bank).toBeLessThan(-0.8);
  expect(fly(place(nimble()), { ...options, seconds: 1 }).enemy()).toMatchObject({
    drift: -40,
    topSpeed: 240,
  });
});

test("it ignores shots that will miss, and those beyond its foresight", () => {
  expect(fly(place(nimble()), { player: { x: 160, y: 330 }, fire: true, seconds: 2 }).enemy().tells).toEqual(
    [],
  );
  const [late] = tellsOf(fly(place(nimble({ foresight: 0.2 })), { fire: once, seconds: 1 }), "dodge");
  expect(late).toBeCloseTo(240 / 480 - 0.2, 1);
});

test("it never dodges off the side of the screen", () => {
  for (const x of seeds(12).map((index) => index * 18 + 2)) {
    const across = xs(fly(place(nimble(), { x }), { player: stayOnIt, fire: true, seconds: 4 }).enemy());
    expect(Math.max(...across.map((each) => Math.abs(each - 120)))).toBeLessThanOrEqual(102);
  }
});

test("it rests for its cooldown between dodges", () => {
  const flight = fly(place(nimble({ cooldown: 1 }), { hp: 999 }), {
    player: stayOnIt,
    fire: true,
    seconds: 6,
  });
  const gaps = changes(tellsOf(flight, "dodge"));
  expect(gaps.length).toBeGreaterThan(2);
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});

test("it tires after as many dodges as it has stamina, and recovers with time", () => {
  const tells = (recovery) =>
    fly(place(nimble({ stamina: 2, cooldown: 0.3, recovery }), { hp: 999 }), {
      player: stayOnIt,
      fire: true,
      seconds: 6,
    }).enemy().tells;
  expect(tells(0)).toEqual(["dodge", "dodge", "tired"]);
  expect(tells(0.25)).toEqual(["dodge", "dodge", "tired", "dodge", "tired"]);
});

test("it predicts: flying into a shot's path makes it dodge before it is in line", () => {
  const crosser = doing(moves.keepDepth({ depth: 80, drift: 100 }), moves.dodge({ foresight: 0.6 }));
  const { events } = fly(place(crosser, { x: 70 }), { fire: once, seconds: 0.5 });
  expect(events.find(({ tell }) => tell === "dodge").x).toBeLessThan(80);
});
