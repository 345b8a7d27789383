import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.ts";

export default defineConfig({
  root: import.meta.dirname,
  resolve: base.resolve,
  test: { include: ["*.example.ts"], testTimeout: 120_000 },
});
