import { fly, guns, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { withMind } from "../helpers.ts";

/** At sea, so that its hull cannot be flown into. */
const bossThat = (...does) => withMind({ states: { fight: { does } } }, { role: "midboss", layer: "water" });
const swaying = bossThat(moves.sway({ depth: 130, swing: 30, speed: 60 }));

const SEATS = [20, 45, 70].flatMap((px) =>
  [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => [px, degrees]),
);

const follow =
  (px, degrees) =>
  (_, { enemies: [boss = { x: 120, y: 130 }] }) => ({
    x: boss.x + px * Math.cos((degrees * Math.PI) / 180),
    y: boss.y + px * Math.sin((degrees * Math.PI) / 180),
  });

test.each(SEATS)(
  "a boss with no guns warns, then hits, a plane that follows %i px away at %i°",
  (px, degrees) => {
    const { hits, events } = fly(place(swaying, { y: 130 }), { player: follow(px, degrees), seconds: 2 });
    const warning = events.find(({ tell }) => tell === "charge");
    expect(hits[0].seconds - warning.seconds).toBeGreaterThan(0.85);
  },
);

test.each(SEATS)(
  "but not one that backs off from %i px at %i°, at keyboard speed and 0.3 s late",
  (px, degrees) => {
    let warnedAt = Number.POSITIVE_INFINITY;
    const player = (seconds, world) => {
      if (world.enemies[0]?.tell === "charge") warnedAt = Math.min(warnedAt, seconds);
      return follow(Math.min(94, px + 150 * Math.max(0, seconds - warnedAt - 0.3)), degrees)(seconds, world);
    };
    const { hits, shots } = fly(place(bossThat(), { y: 130 }), { player, seconds: 6 });
    expect([hits.length, shots.length]).toEqual([0, 1]);
  },
);

test("flying past draws no answer, and a small enemy gives none", () => {
  const past = (seconds) => ({ x: Math.min(230, 10 + 200 * seconds), y: 203 });
  expect(fly(place(bossThat(), { y: 130 }), { player: past, seconds: 3 }).enemy().tells).toEqual([]);
  const small = withMind({ states: { idle: {} } });
  expect(fly(place(small, { y: 130 }), { player: follow(40, 90), seconds: 3 }).shots).toEqual([]);
});

test("once it has warned, point-blank range silences neither a boss nor its parts", () => {
  const mind = { states: { fight: { does: [guns.single({ meanDelay: 0.2 })] } } };
  const kind = withMind(mind, { role: "boss", mounts: [{ kind: "gunpod", x: 10, y: 0 }] });
  const flight = fly(place(kind, { y: 130 }), { player: follow(38, 90), seconds: 8, ghost: true });
  expect(flight.shots[0].gun).toBe("repel");
  expect(new Set(flight.shots.map(({ gun }) => gun))).toEqual(new Set(["repel", "single", "burst"]));
});
