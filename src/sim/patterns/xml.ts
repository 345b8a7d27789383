/** Parses a file into elements that know their line, so that every complaint can say where. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { LIMITS } from "./limits.ts";

export interface Element {
  /** Without its namespace prefix. */
  name: string;
  line: number;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

export function refuse({ name, line }: Pick<Element, "name" | "line">, cause: string): never {
  throw new SyntaxError(`<${name}> on line ${line}: ${cause}`);
}

const TOO_DEEP = `elements may be nested ${LIMITS.nesting} deep`;

function parseRoot(xml: string, firstLine: number): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser calls itself for each level, so thousands of levels overflow the stack.
    if (!(error instanceof XmlError)) throw new SyntaxError(`Not readable as XML: ${TOO_DEEP}`);
    const cause = error.message.replace(/ \(line \d+, column[\s\S]*/, "");
    throw new SyntaxError(`Not well-formed XML on line ${firstLine + error.line - 1}: ${cause}`);
  }
}

export function readXml(text: string): Element {
  if (typeof text !== "string") throw new TypeError("Expected the text of a BulletML file");
  if (text.length > LIMITS.fileLength) {
    throw new RangeError(`A BulletML file may have ${LIMITS.fileLength} characters, and this has more`);
  }
  if (text.includes("\0"))
    throw new SyntaxError("Not readable as XML: the file is binary or UTF-16. Save it as UTF-8");
  const whole = text.replace(/\r\n?/g, "\n");
  // XML allows nothing before its declaration, but pasted text often has a blank line there.
  const xml = whole.trimStart();
  let line = whole.slice(0, whole.length - xml.length).split("\n").length;
  let counted = 0;

  function convert(source: XmlElement, depth: number): Element {
    for (; counted < source.start; counted++) if (xml[counted] === "\n") line++;
    const place = { name: source.name.replace(/^.*:/, ""), line };
    if (depth > LIMITS.nesting) refuse(place, TOO_DEEP);
    const children = source.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => convert(child, depth + 1));
    return {
      ...place,
      attributes: source.attributes,
      children,
      text: children.length ? "" : source.text.trim(),
    };
  }

  return convert(parseRoot(xml, line), 1);
}
