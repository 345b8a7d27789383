import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { resolveConfig } from "vitest/node";

// The tutorial starts a project inside a checkout, and Vitest looks upwards for a config.
test("a new project does not take the Vitest config of the folder that it is made in", async () => {
  const checkout = realpathSync(mkdtempSync(join(tmpdir(), "template-")));
  onTestFinished(() => rmSync(checkout, { recursive: true }));
  const root = join(checkout, "my-enemies");
  writeFileSync(join(checkout, "vitest.config.mjs"), 'export default { test: { name: "checkout" } };\n');
  cpSync("template", root, { recursive: true });

  const { vitestConfig } = await resolveConfig({ root });

  expect(vitestConfig.name).not.toBe("checkout");
});
