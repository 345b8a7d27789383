import { at, enemy, fly, guns, moves, on, place, single, wave, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const gnat = place("gnat");
const wasp = (changes) =>
  enemy({ name: "wasp", hp: 5, size: [16, 16], mind: { states: { fly: {} } }, ...changes });
const flying = (state) => wasp({ mind: { states: { fly: state } } });
const brief = () => fly(place(wasp()), { seconds: 1 });

test.each([
  [() => fly("gnat"), /^fly: expected one of campaign, first-contact, .* but got "gnat"$/],
  [() => fly(wasp()), /^fly: expected place\(…\)/],
  [() => fly(["gnat"]), /^fly: expected place\(…\)/],
  [() => fly(), /^fly: expected place\(…\), .* but got undefined$/],
  [() => fly({ stage: 9 }), /^stage: expected 1 to 5, but got 9$/],
  [() => fly({ stage: 1, seconds: 3 }), /^fly.seconds: unknown field; expected one of stage, boss, attack$/],
  [
    () => fly(wave("w", [at(0, single({ enemy: "gnats" }))])),
    /^squadrons\[0\].enemy: expected one of .*gnat,/,
  ],
  [() => fly(place("gnats")), /^place.kind: expected one of .*gnat,.* but got "gnats"$/],
  [() => place(moves.tracker()), /^place.kind: expected a name, or the result of enemy\(\)/],
  [() => place("gnat", { lane: 2 }), /^place.lane: unknown field; expected one of x, y, hp, flagged, tune$/],
  [() => place("gnat", { x: Number.NaN }), /^place.x: expected a number from -100 to 340, but got NaN$/],
  [() => place("gnat", { hp: 0 }), /^place.hp: expected a number from 1/],
  [() => fly(place("gnat", { tune: { sped: 1 } })), /^place.tune.sped: gnat has no such parameter; .*speed/],
  [() => fly(Array(97).fill(gnat)), /^place: no more than 96 enemies/],
  [() => fly(gnat, { secnds: 1 }), /^options.secnds: unknown field; expected one of seconds, player,/],
  [() => fly(gnat, 3), /^options: expected an object with the fields seconds,/],
  [() => fly(gnat, { seconds: "2" }), /^options.seconds: expected a number from 0 .* but got "2"$/],
  [() => fly(gnat, { level: "medium" }), /^level: expected one of easy, normal, hard, ace/],
  [() => fly(gnat, { pilot: "ace" }), /^pilot: expected one of novice, regular/],
  [
    () => fly(gnat, { pilot: "expert", player: () => ({ x: 9, y: 99 }) }),
    /^options.pilot: a pilot steers by itself/,
  ],
  [() => fly(gnat, { player: [120, 300] }), /^options.player: expected a point like/],
  [() => fly(gnat, { player: { x: 300, y: 300 } }), /^options.player.x: expected a number from 8 to 232/],
  [
    () => fly(gnat, { player: (t) => (t < 1 ? { x: 9, y: 99 } : { x: 9 }) }),
    /^options.player: .* got {"x":9}$/,
  ],
  [() => fly(gnat, { kinds: ["gnat"] }), /^options.kinds: expected a list of results of enemy\(\)/],
  [() => wasp({ name: undefined }), /^enemy.name: expected text/],
  [() => wasp({ hp: undefined }), /^wasp.hp: expected a number from 1/],
  [() => wasp({ size: 16 }), /^wasp.size: expected a pair/],
  [() => wasp({ speed: 80 }), /^wasp.speed: unknown field; expected one of name, hp, size, mind/],
  [() => wasp({ stay: Number.POSITIVE_INFINITY }), /^wasp.stay: expected a number from 0 to 3600/],
  [() => wasp({ mind: undefined }), /^wasp.mind: expected an object with the fields states, habits/],
  [() => wasp({ mind: { states: {} } }), /^wasp.mind.states: expected at least one state/],
  [() => wasp({ mind: { states: { leave: {} } } }), /none called "leave"/],
  [
    () => flying({ do: [] }),
    /^wasp.mind.states.fly.do: unknown field; expected one of does, exits, tell, engaged$/,
  ],
  [() => flying({ does: [moves.tracker] }), /fly.does: expected a list of behaviours like moves.tracker\(\)/],
  [() => flying({ exits: [when.after()] }), /fly.exits: expected a list of exits like on\(/],
  [
    () => flying({ exits: [on(when.after(), "dive")] }),
    /^State "fly" leads to "dive", which is not a state$/,
  ],
  [() => flying({ does: [moves.tracker({ sped: 9 })] }), /^wasp.fly.tracker.sped: unknown field; .* speed$/],
  [
    () => flying({ does: [moves.tracker({ speed: [50, 900] })] }),
    /tracker.speed: expected a number from 10 to 360/,
  ],
  [() => guns.fan({ aim: "ahead" }), /^fan.aim: expected one of straight, player, leading, but got "ahead"$/],
  [() => guns.fan({ bullet: "big" }), /^fan.bullet: expected one of small, dart, large/],
  [() => fly(place(flying({ does: [guns.summon("bee")] }))), /^Unknown enemy "bee"; expected one of/],
  [() => brief().enemy("hunter"), /^No hunter spawned in this flight, which had wasp$/],
  [() => brief().flagged, /^No flagged enemy spawned/],
  [() => brief().enemy().at(2), /^The wasp flew from 0.00 to 1.00 s, not at 2$/],
  [() => brief().enemy().firstIn("dive"), /^The wasp was never in "dive", only in fly$/],
])("slip %# is named: $1", (slip, message) => {
  expect(slip).toThrow(message);
});
