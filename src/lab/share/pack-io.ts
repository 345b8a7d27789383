/** Exports what the lab has open as a file or a link, and reads a link. */
import { decode, encode } from "../../platform/codes.ts";
import { MAX_FILE_BYTES, type Pack, parseFile } from "../../sim/tooling.ts";

/** A name that is safe for a file on any system. */
export const fileStemOf = ({ name }: { name: string }): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
    ?.join("-") ?? "wave";

const LINE_LENGTH = 140;

/** JSON in which whatever fits on a line has just one, such as a formation or a behaviour. */
export function jsonText(value: unknown, indent = ""): string {
  const line = JSON.stringify(value);
  if (typeof value !== "object" || (indent && line.length <= LINE_LENGTH)) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value as object)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `\n${inner}${isList ? "" : `${JSON.stringify(key)}: `}${jsonText(each, inner)}`);
  return isList ? `[${lines}\n${indent}]` : `{${lines}\n${indent}}`;
}

export function packFile(pack: Pack, threat: number): File {
  const data = { ...pack, threat };
  const spaced = `${jsonText(data)}\n`;
  // Indenting must not take a pack over the limit for opening it again.
  const text = new Blob([spaced]).size > MAX_FILE_BYTES ? JSON.stringify(data) : spaced;
  return new File([text], `${fileStemOf(pack)}.json`, { type: "application/json" });
}

/** The pack goes in the URL fragment, which servers neither see nor limit. The code is last, so a cut link is noticed. */
export const linkTo = async (parameter: "pack" | "nemesis", pack: Pack, href: string): Promise<string> =>
  `${href.replace(/[?#].*/, "")}#${parameter}=${await encode(JSON.stringify(pack))}`;

export const packLink = (pack: Pack, threat: number, href: string): Promise<string> =>
  linkTo("pack", { ...pack, threat }, href);

/** Gives the wave or pack unchecked, or rejects with a message for the player. */
export const readCode = async (code: string): Promise<unknown> =>
  parseFile(await decode(code, MAX_FILE_BYTES));
