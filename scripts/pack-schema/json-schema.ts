/** Writes the checks that a pack must pass as JSON Schema, so that an editor can complete and check one. */
import type * as v from "valibot";
import { jsonText } from "../../src/lab/share/pack-io.ts";
import { BUILT_IN } from "../../src/sim/built-in.ts";
import {
  BehaviourSchema,
  ChildSchema,
  ExitSchema,
  NAME,
  nodeTypeSchema,
  nodeTypesFor,
  PackSchema,
  PatternOrTextSchema,
  type Position,
  UncheckedWave,
} from "../../src/sim/formats/schema.ts";
import {
  BULLET_SCHEMAS,
  BulletSchema,
  PatternSchema,
  STEP_SCHEMAS,
  StepSchema,
} from "../../src/sim/patterns/schema.ts";
import { FILE_LIMITS, waveSchema } from "../../src/sim/waves/schema.ts";

export const SCHEMA_FILE = new URL("../../docs/pack.schema.json", import.meta.url);

/** What this reads of a valibot schema, or of a rule from src/sim/validation.ts. */
interface Node {
  type: string;
  json?: object;
  pipe?: Node[];
  entries?: Record<string, Node>;
  wrapped?: Node;
  item?: Node;
  value?: Node;
}

const GAME_KINDS = [...BUILT_IN.kinds.keys()];

/** Each parameter is described, for the editor to show. */
function nodesOf(position: Position): object {
  const words = nodeTypesFor(position).map((word) => {
    const schema = convert(nodeTypeSchema(word, position)) as { properties: Record<string, object> };
    for (const [name, { about, unit }] of Object.entries(word.sample.parameters))
      schema.properties[name] = {
        description: unit ? `${about} (${unit})` : about,
        ...schema.properties[name],
      };
    return { description: word.sample.about, ...schema };
  });
  const borrowed = {
    description: "A part of the mind of one of the game's own kinds, by its label.",
    type: "object",
    properties: { use: { type: "string" }, from: { enum: GAME_KINDS } },
    required: ["use", "from", ...(position === "exit" ? ["to"] : [])],
  };
  return { anyOf: [...words, borrowed] };
}

/** A wave may name the pack's own enemies, which the game's kinds are then only examples of. */
const withAnyKind = (schema: object): object =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.enum?.includes("gnat") ? { ...NAME.json, examples: value.enum } : value,
  );

const anyOf = (schemas: v.GenericSchema[]): object => ({ anyOf: schemas.map(convert) });

/** The schemas that choose by their input, or refer to themselves. */
const DEFINITIONS = new Map<object, [name: string, write: () => object]>([
  [BehaviourSchema, ["behaviour", () => nodesOf("behaviour")]],
  [ExitSchema, ["exit", () => nodesOf("exit")]],
  [ChildSchema, ["child", () => nodesOf("child")]],
  [UncheckedWave, ["wave", () => withAnyKind(convert(waveSchema(BUILT_IN, FILE_LIMITS)))]],
  [PatternOrTextSchema, ["pattern", () => ({ anyOf: [{ type: "string" }, convert(PatternSchema)] })]],
  [StepSchema, ["step", () => anyOf(Object.values(STEP_SCHEMAS))]],
  [BulletSchema, ["bullet", () => anyOf(Object.values(BULLET_SCHEMAS))]],
]);

const isOptional = ({ type }: Node): boolean => type === "optional" || type === "nullish";

function convert(schema: object): object {
  const definition = DEFINITIONS.get(schema);
  if (definition) return { $ref: `#/definitions/${definition[0]}` };
  const { type, json, pipe, entries, wrapped, item, value } = schema as Node;
  if (pipe) return Object.assign({}, ...pipe.map(convert));
  if (wrapped) return type === "nullish" ? { anyOf: [convert(wrapped), { type: "null" }] } : convert(wrapped);
  if (item) return { type: "array", items: convert(item) };
  if (value) return { type: "object", additionalProperties: convert(value) };
  if (!entries) return json ?? {};
  const fields = Object.entries(entries);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(([name, field]) => [name, convert(field)])),
    required: fields.filter(([, field]) => !isOptional(field)).map(([name]) => name),
    additionalProperties: false,
  };
}

export function packSchemaText(): string {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Softkey Squadron pack",
    description: "The game also checks what the names refer to. See formats.md.",
    ...convert(PackSchema),
    definitions: Object.fromEntries([...DEFINITIONS.values()].map(([name, write]) => [name, write()])),
  };
  return `${jsonText(schema)}\n`;
}
