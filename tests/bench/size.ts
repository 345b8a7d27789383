/** `npm run test:size`: everything that the game ever downloads must fit the budget. */
import { buildGame } from "./kit/builds.ts";
import { BUDGET_BYTES, downloadsOf, totalOf } from "./kit/downloads.ts";
import { count } from "./kit/report.ts";

const files = downloadsOf(await buildGame());
const total = totalOf(files);
const print = (bytes, name) => console.log(`${count(bytes).padStart(8)}  ${name}`);

for (const { name, bytes } of files) print(bytes, name);
print(total, `bytes gzipped, of ${count(BUDGET_BYTES)} allowed`);
if (total > BUDGET_BYTES) {
  console.error(`The download is ${count(total - BUDGET_BYTES)} bytes over its budget.`);
  process.exitCode = 1;
}
