import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EFFECTS } from "../../src/audio/effects.ts";
import { createAudio } from "../../src/audio/index.ts";
import { createReceiver } from "../../src/audio/mailbox.ts";
import { createWorld } from "../../src/sim/create.ts";
import { peak } from "./studio.ts";

let contexts = [];
let sent = [];

class Context {
  state = "suspended";
  /** As on iOS after an app switch: the clock stops, whatever `state` says, until the context is suspended. */
  stuckAt = undefined;
  get currentTime() {
    return this.stuckAt ?? Date.now() / 1000;
  }
  sampleRate = 48_000;
  audioWorklet = { addModule: async () => {} };
  processor = { connect() {} };
  constructor() {
    contexts.push(this);
  }
  async resume() {
    this.state = "running";
  }
  async suspend() {
    this.stuckAt = undefined;
    this.state = "suspended";
  }
  createScriptProcessor() {
    return this.processor;
  }
}

let slots = {};

/** A worklet's parameter, which is read as soon as it is set. */
const slotOf = (name, receive) => ({
  set value(code) {
    slots[name] = [code];
    receive(slots);
  },
});

beforeEach(() => {
  slots = {};
  vi.useFakeTimers();
  contexts = [];
  sent = [];
  vi.stubGlobal("AudioContext", Context);
  vi.stubGlobal(
    "AudioWorkletNode",
    class {
      port = { postMessage: (command) => sent.push(command) };
      receive = createReceiver(Object.keys(EFFECTS), (effect) => sent.push(effect));
      parameters = { get: (slot) => slotOf(slot, this.receive) };
      connect() {}
    },
  );
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function woken(audio = createAudio(new AudioContext())) {
  audio.wake();
  await audio.loaded();
  await vi.runAllTimersAsync();
  return audio;
}

const firing = { ...createWorld({ seed: 1, level: "normal" }), events: [{ type: "shot", weapon: "spread" }] };

async function sentOf(type) {
  await vi.runAllTimersAsync();
  return sent.filter((command) => command.type === type);
}

test("nothing starts before a gesture, and then what was asked for plays", async () => {
  const audio = createAudio(new AudioContext());
  audio.setVolumes({ music: 0.5, effects: 1 });
  audio.playTune("title");
  audio.hear(firing);
  expect(contexts[0].state).toBe("suspended");
  expect(await sentOf("tune")).toEqual([]);
  await woken(audio);
  expect(sent).toEqual([
    { type: "volumes", music: 0.5, effects: 1 },
    { type: "tune", name: "title" },
  ]);
});

test.each(["suspended", "interrupted"])("the one context returns from %s at a gesture", async (state) => {
  const audio = await woken();
  contexts[0].state = state;
  audio.hear(firing);
  audio.wake();
  expect(contexts.map((context) => context.state)).toEqual(["running"]);
  expect(await sentOf("effect")).toEqual([]);
});

test("it is suspended while silent or turned right down, whatever is touched", async () => {
  const audio = await woken();
  const stateAfter = (change) => {
    change();
    audio.wake();
    return contexts[0].state;
  };
  expect(stateAfter(() => audio.setSilent(true))).toBe("suspended");
  expect(stateAfter(() => audio.setSilent(false))).toBe("running");
  expect(stateAfter(() => audio.setVolumes({ music: 0, effects: 0 }))).toBe("suspended");
  expect(stateAfter(() => audio.setVolumes({ music: 0, effects: 0.1 }))).toBe("running");
});

test("a game that starts with both volumes at 0 plays as soon as one is raised", async () => {
  const audio = createAudio(new AudioContext());
  audio.setVolumes({ music: 0, effects: 0 });
  audio.playTune("title");
  await woken(audio);
  audio.setVolumes({ music: 0.1, effects: 0 });
  await audio.loaded();
  expect(await sentOf("tune")).toEqual([{ type: "tune", name: "title" }]);
  expect(contexts[0].state).toBe("running");
});

test.each([
  ["on the return from another app", (audio) => audio.setSilent(false)],
  ["at a gesture", (audio) => audio.wake()],
])("a context that says it is running while its clock has stopped is restarted %s", async (when, prompt) => {
  const audio = await woken();
  if (when.includes("app")) audio.setSilent(true);
  Object.assign(contexts[0], { state: "running", stuckAt: 7 });
  prompt(audio);
  await vi.runAllTimersAsync();
  expect(contexts[0]).toMatchObject({ state: "running", stuckAt: undefined });
});

test("a context whose clock runs is not interrupted by gestures", async () => {
  const audio = await woken();
  const suspend = vi.spyOn(contexts[0], "suspend");
  await woken(audio);
  expect(suspend).not.toHaveBeenCalled();
});

test("the tune is hushed while cards wait, until one is taken or the run is left", async () => {
  const audio = await woken();
  const drafting = { ...firing, offers: [{ name: "any", x: 0, y: 0 }] };
  audio.playTune("race");
  for (const world of [firing, drafting, drafting, firing, drafting]) audio.hear(world);
  audio.playTune("title");
  expect((await sentOf("hush")).map(({ isHushed }) => isHushed)).toEqual([true, false, true, false]);
});

test("asking for the tune that is playing does not restart it", async () => {
  const audio = await woken();
  for (const name of ["boss", "boss", null, "boss"]) audio.playTune(name);
  expect((await sentOf("tune")).map(({ name }) => name)).toEqual([null, "boss", null, "boss"]);
});

test("a thousand ticks in one instant make one sound", async () => {
  const audio = await woken();
  for (let tick = 0; tick < 1000; tick++) audio.hear(firing);
  expect(await sentOf("effect")).toHaveLength(1);
});

test("over plain HTTP, where there are no worklets, it plays from the page", async () => {
  vi.stubGlobal(
    "AudioContext",
    class extends Context {
      audioWorklet = undefined;
    },
  );
  (await woken()).playTune("title");
  const [left, right] = [new Float32Array(2048), new Float32Array(2048)];
  contexts[0].processor.onaudioprocess({ outputBuffer: { getChannelData: (side) => [left, right][side] } });
  expect(peak({ left, right })).toBeGreaterThan(-20);
});
