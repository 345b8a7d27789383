/** Writes the checks that a pack must pass as JSON Schema, so that an editor can complete and check one. */
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { jsonText } from "../../src/lab/share/pack-io.ts";
import { BUILT_IN } from "../../src/sim/built-in.ts";
import {
  BehaviourSchema,
  ChildSchema,
  ExitSchema,
  GAME_KIND,
  NAME,
  nodeTypeSchema,
  nodeTypesFor,
  PackSchema,
  PatternOrTextSchema,
  type Position,
  UncheckedWave,
} from "../../src/sim/formats/schema.ts";
import { BULLET_SCHEMAS, BulletSchema, PatternSchema, StepSchema } from "../../src/sim/patterns/schema.ts";
import { FILE_LIMITS, waveSchema } from "../../src/sim/waves/schema.ts";

export const SCHEMA_FILE = new URL("../../docs/pack.schema.json", import.meta.url);

/** One of these node types, each described for the editor to show, or a borrowed part. */
function nodesFor(position: Position, types = nodeTypesFor(position)): v.GenericSchema {
  const borrowed = v.looseObject({
    use: v.string(),
    from: GAME_KIND,
    ...((position === "exit" ? { to: NAME } : {}) as v.ObjectEntries),
  });
  return v.union([
    ...types.map((type) => v.pipe(nodeTypeSchema(type, position), v.description(type.sample.about))),
    v.pipe(borrowed, v.description("A part of the mind of one of the game's own kinds, by its label.")),
  ]);
}

const CONDITION = nodesFor("child", nodeTypesFor("exit"));

/** The game chooses these schemas by their input, or checks them later. JSON Schema lists all that they may be. */
const DEFINITIONS = {
  behaviour: [BehaviourSchema, nodesFor("behaviour")],
  exit: [ExitSchema, nodesFor("exit")],
  child: [ChildSchema, v.union([BehaviourSchema, CONDITION])],
  pattern: [PatternOrTextSchema, v.union([v.string(), PatternSchema])],
  bullet: [BulletSchema, v.union(Object.values(BULLET_SCHEMAS))],
  step: [StepSchema, StepSchema],
  wave: [UncheckedWave, waveSchema(BUILT_IN, FILE_LIMITS)],
} satisfies Record<string, [standIn: v.GenericSchema, schema: v.GenericSchema]>;

/** A wave may name the pack's own enemies, which the game's kinds are then only examples of. */
const isKindInWave = ({ enum: names }: JsonSchema): boolean =>
  names?.includes("gnat") === true && !names.includes("gunpod");

export function packSchemaText(): string {
  const definitions = Object.entries(DEFINITIONS);
  const schema = toJsonSchema(
    v.pipe(
      PackSchema,
      v.title("A Softkey Squadron pack"),
      v.description("The game also checks what the names refer to. See formats.md."),
    ),
    {
      // Some checks are code, which JSON Schema cannot hold.
      errorMode: "ignore",
      definitions: Object.fromEntries(definitions.map(([name, [, schema]]) => [name, schema])),
      overrideSchema({ valibotSchema, jsonSchema }) {
        const [name] =
          definitions.find(([, [standIn, schema]]) => standIn === valibotSchema && standIn !== schema) ?? [];
        if (name) return { $ref: `#/$defs/${name}` };
        if (isKindInWave(jsonSchema))
          return {
            ...toJsonSchema(NAME, { errorMode: "ignore" }),
            $schema: undefined,
            examples: jsonSchema.enum,
          };
        return undefined;
      },
    },
  );
  // To write a lazy schema the emitter also defines what it chooses for no input, which nothing here refers to.
  const $defs = Object.fromEntries(definitions.map(([name]) => [name, schema.$defs?.[name]]));
  return `${jsonText({ ...schema, $defs })}\n`;
}
