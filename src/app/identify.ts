/** Tells what the player has chosen or pasted, so that one Open can take anything that the game gives out. */

import { type Link, linkIn } from "../platform/links.ts";
import { codeIn, MAX_SAVE_BYTES } from "../save/transfer.ts";
import { MessageError, msg } from "../sim/internal.ts";

/** Each is checked by its own reader, which names any damage. `lab` is a pack, a wave or a BulletML pattern. */
export type Identified = { type: "save" | "replay" | "lab"; file: File } | { type: "link"; link: Link };

/** These go by words and not by parsing, so that a file which is cut short is still known for what it was. */
const SIGNS = {
  replay: /"format"\s*:\s*"softkey-squadron-replay"/,
  save: /"format"\s*:\s*"softkey-squadron"/,
  lab: /\b(squadrons|enemies|waves|stages|patterns|bulletml)\b/,
} as const;

/** JSON, a comment before it, or XML, but not an address that a mail program has put in angle brackets. */
const DOCUMENT_START = /^(\{|\/[/*]|<(?!https?:))/;

/** Twice the link of the largest pack. */
const LONGEST_MESSAGE = 700_000;

/** Rejects with a message for the player. */
export async function identify(source: File | string): Promise<Identified> {
  const file = typeof source === "string" ? new File([source], "Pasted") : source;
  if (file.size > MAX_SAVE_BYTES)
    throw new MessageError(
      msg("That is over {size} MB, which is too large to open.", { size: MAX_SAVE_BYTES / 2 ** 20 }),
    );
  const text = (await file.text()).trim();
  if (!text) throw new MessageError(msg("That is empty."));
  if (text.includes("\0"))
    throw new MessageError(msg("That is not UTF-8 text. Use the file as the game saved it."));

  if (DOCUMENT_START.test(text)) {
    const type = (["replay", "save", "lab"] as const).find((each) => SIGNS[each].test(text));
    if (type) return { type, file };
  } else {
    const link = linkIn(text.slice(0, LONGEST_MESSAGE));
    if (link?.type === "damaged") throw new MessageError(link.message);
    if (link) return { type: "link", link };
    if (codeIn(text) !== undefined) return { type: "save", file };
  }
  throw new MessageError(msg("That is not a save, a replay or a pack, nor a link to a battle."));
}
