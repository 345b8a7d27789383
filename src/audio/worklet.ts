/** Runs the mixer on the audio thread, where it costs the frames nothing. */
import { type Command, Mixer } from "./synth/mixer.ts";

// TypeScript's DOM library leaves out a worklet's globals.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class MixerProcessor extends AudioWorkletProcessor {
  private readonly mixer: Mixer;

  constructor({ processorOptions }: AudioWorkletNodeOptions) {
    super();
    this.mixer = new Mixer(sampleRate, processorOptions);
    this.port.onmessage = ({ data }: MessageEvent<Command[]>): void => {
      for (const command of data) this.mixer.runCommand(command);
    };
  }

  process(_inputs: unknown, outputs: [[Float32Array, Float32Array]]): boolean {
    this.mixer.render(outputs[0][0], outputs[0][1]);
    return true;
  }
}

registerProcessor("mixer", MixerProcessor);
