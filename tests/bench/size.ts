/** `npm run test:size`: everything that the game ever downloads in English must fit the budget, and so must what each language adds. */
import { localesIn } from "../../scripts/messages/compile.ts";
import { buildGame } from "./kit/builds.ts";
import {
  BUDGET_BYTES,
  downloadsOf,
  LANGUAGE_BUDGET_BYTES,
  languageDownloadsOf,
  totalOf,
} from "./kit/downloads.ts";
import { count } from "./kit/report.ts";

const print = (bytes, name) => console.log(`${count(bytes).padStart(8)}  ${name}`);

function check(subject, files, budget) {
  const total = totalOf(files);
  for (const { name, bytes } of files) print(bytes, name);
  print(total, `bytes gzipped for ${subject}, of ${count(budget)} allowed\n`);
  if (total <= budget) return;
  console.error(`The download for ${subject} is ${count(total - budget)} bytes over its budget.`);
  process.exitCode = 1;
}

const build = await buildGame();
check("English", downloadsOf(build), BUDGET_BYTES);
for (const code of localesIn()) check(code, languageDownloadsOf(build, code), LANGUAGE_BUDGET_BYTES);
