/** `npm run docs:schema` */
import { writeFileSync } from "node:fs";
import { packSchemaText, SCHEMA_FILE } from "./json-schema.ts";

writeFileSync(SCHEMA_FILE, packSchemaText());
