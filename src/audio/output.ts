import { createSender } from "./mailbox.ts";
import { type Command, type Library, Mixer } from "./synth/mixer.ts";
import workletUrl from "./worklet.ts?worker&url";

export type Send = (command: Command) => void;

const PAGE_BUFFER_SAMPLES = 2048;

/** Connects a mixer to the speakers, and returns the way to command it. */
export async function connectMixer(context: AudioContext, library: Library): Promise<Send> {
  try {
    await context.audioWorklet.addModule(workletUrl);
  } catch {
    // A phone that plays from a computer on its network does so over plain HTTP, which has no worklets.
    return connectInPage(context, library);
  }
  const node = new AudioWorkletNode(context, "mixer", {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: library,
  });
  node.connect(context.destination);
  const sendEffect = createSender(Object.keys(library.effects), (slot, code) => {
    (node.parameters.get(slot) as AudioParam).value = code;
  });
  return (command) => (command.type === "effect" ? sendEffect(command) : node.port.postMessage(command));
}

function connectInPage(context: AudioContext, library: Library): Send {
  const mixer = new Mixer(context.sampleRate, library);
  const node = context.createScriptProcessor(PAGE_BUFFER_SAMPLES, 0, 2);
  node.onaudioprocess = ({ outputBuffer }): void =>
    mixer.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  node.connect(context.destination);
  return (command) => mixer.runCommand(command);
}
