import { expect } from "@playwright/test";

/** Runs in the page. Keeps each AudioContext made, and listens to whatever is connected to its output. */
function tapSpeakers() {
  const contexts = [];
  let source: string;
  let analyser: AnalyserNode;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    // Kaboom connects a master gain of its own, through which the game plays nothing.
    if (this instanceof GainNode) return connect.call(this, target);
    source = this.constructor.name;
    analyser = new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, analyser);
    return connect.call(this, target);
  };
  window.speakers = {
    contexts,
    /** The kind of node that is making a sound, if any is. */
    playing() {
      const samples = new Float32Array(32768);
      analyser?.getFloatTimeDomainData(samples);
      return analyser?.context.state === "running" && samples.some(Boolean) && source;
    },
  };
}

/** Call before opening the game. */
export async function listen({ page, wait }) {
  await page.addInitScript(tapSpeakers);
  const states = () => page.evaluate(() => speakers.contexts.map(({ state }) => state));
  async function playing() {
    // The game passes its commands to the mixer on a timer.
    await wait(0);
    return page.evaluate(() => speakers.playing());
  }
  return {
    states,
    hear: (source = "AudioWorkletNode") => expect.poll(playing).toBe(source),
    hearNothing: () => expect.poll(states).toEqual(["suspended"]),
  };
}
