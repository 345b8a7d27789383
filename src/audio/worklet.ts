/** Runs the mixer on the audio thread, where it costs the frames nothing. */
import { createReceiver, SLOTS } from "./mailbox.ts";
import { type Command, Mixer } from "./synth/mixer.ts";

// TypeScript's DOM library leaves out a worklet's globals.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class MixerProcessor extends AudioWorkletProcessor {
  static readonly parameterDescriptors = SLOTS.map((name) => ({ name, automationRate: "k-rate" }));
  private readonly mixer: Mixer;
  private readonly receive: ReturnType<typeof createReceiver>;

  constructor({ processorOptions }: AudioWorkletNodeOptions) {
    super();
    this.mixer = new Mixer(sampleRate, processorOptions);
    this.receive = createReceiver(Object.keys(processorOptions.effects), (effect) =>
      this.mixer.runCommand(effect),
    );
    this.port.onmessage = ({ data }: MessageEvent<Command>): void => this.mixer.runCommand(data);
  }

  process(
    _inputs: unknown,
    outputs: [[Float32Array, Float32Array]],
    slots: Record<string, Float32Array>,
  ): boolean {
    this.receive(slots);
    this.mixer.render(outputs[0][0], outputs[0][1]);
    return true;
  }
}

registerProcessor("mixer", MixerProcessor);
