import { expect, test } from "vitest";
import { EFFECTS } from "../../src/audio/effects.ts";
import { createReceiver, createSender, SLOTS } from "../../src/audio/mailbox.ts";
import { range } from "../../src/sim/math/lists.ts";

const NAMES = Object.keys(EFFECTS);

/** `collect` is the worklet's next block: it gives what has arrived since the last. */
function mailbox() {
  const slots = Object.fromEntries(SLOTS.map((slot) => [slot, new Float32Array(1)]));
  const heard = [];
  const receive = createReceiver(NAMES, (effect) => heard.push(effect));
  return {
    send: createSender(NAMES, (slot, code) => slots[slot].fill(code)),
    collect() {
      receive(slots);
      return heard.splice(0);
    },
  };
}

test.each([
  [0, 0],
  [-1, -12.5],
  [1, 36],
])("every effect arrives, with a pan of %d and a pitch of %d", (pan, semitones) => {
  const { send, collect } = mailbox();
  for (const name of NAMES) {
    const effect = { type: "effect", name, pan, semitones };
    send(effect);
    expect(collect()).toEqual([effect]);
  }
});

test("the same effect is heard once each time that it is sent, lap after lap", () => {
  const { send, collect } = mailbox();
  expect(collect()).toEqual([]);
  for (const _ of range(10)) {
    for (const _slot of SLOTS) send({ type: "effect", name: NAMES[0], pan: 0, semitones: 0 });
    expect(collect()).toHaveLength(SLOTS.length);
    expect(collect()).toEqual([]);
  }
});
