import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { packSchemaText, SCHEMA_FILE } from "../../../scripts/pack-schema/json-schema.ts";
import { KINDS, STAGES } from "../../../src/sim/content/index.ts";
import { buildPack, describeKind } from "../../../src/sim/tooling.ts";

const published = readFileSync(SCHEMA_FILE, "utf8");
const validate = new Ajv({ allowUnionTypes: true, strictTypes: false, inlineRefs: false }).compile(
  JSON.parse(published),
);
const MOTHS = JSON.parse(readFileSync("tests/fixtures/moths.json", "utf8"));

test("the published schema is the game's own checks (npm run docs:schema)", () => {
  expect(published).toBe(packSchemaText());
});

test("it accepts the manual's pack, and every kind and wave of the game", () => {
  const packs = [
    MOTHS,
    ...Object.values(KINDS).map((kind) => ({ name: kind.name, enemies: [describeKind(kind)] })),
    ...STAGES.flatMap(({ waves }) => waves).map((wave) => ({ name: wave.name, waves: [wave] })),
  ];
  expect(packs.filter((pack) => !validate(JSON.parse(JSON.stringify(pack)))).map(({ name }) => name)).toEqual(
    [],
  );
});

test.each([
  ['"moves.tracker"', '"moves.trucker"'],
  ['"meanDelay"', '"meanDelai"'],
  ['"islands"', '"moon"'],
  ['"count":6', '"count":600'],
  ['"to":"flee"', '"too":"flee"'],
])("it and the game both refuse %s written as %s", (right, wrong) => {
  const pack = JSON.parse(JSON.stringify(MOTHS).replace(right, wrong));
  expect(validate(pack)).toBe(false);
  expect(() => buildPack(pack)).toThrow();
});
