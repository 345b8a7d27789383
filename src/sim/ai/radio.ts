import type { Speech } from "../events.ts";
import { inEnglish, type Message } from "../message.ts";
import { checkFields } from "../validation.ts";
import type { Enemy, World } from "../world.ts";

type Words = Pick<Speech, "text" | "phrase">;

/** A message as the radio carries it: in English for programs, and with its values apart for the page. */
export const spoken = (message: Message): Words =>
  typeof message === "object" ? { text: inEnglish(message), phrase: message } : { text: message };

export const messageOf = ({ text, phrase }: Words): Message => phrase ?? text;

/** Has an enemy speak on the radio. With no `speaker`, it speaks as its kind. */
export function say(
  { id, kind, x, y }: Enemy,
  world: World,
  line: Omit<Speech, keyof Words> & { text: Message },
): void {
  checkFields("say", line, ["text"], ["speaker", "mood", "claim", "once", "priority"]);
  world.events.push({ type: "radio", speaker: kind, ...line, ...spoken(line.text), id, kind, x, y });
}
