#!/usr/bin/env node
import { audit } from "./audit.ts";
import { build } from "./build.ts";
import { UsageError } from "./errors.ts";
import { init } from "./init.ts";
import { printable } from "./print.ts";
import { serve } from "./serve.ts";
import { sim } from "./sim.ts";
import { verify } from "./verify.ts";

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === "sim") return sim(rest);
  if (command === "audit") return audit(rest);
  if (command === "init") return init(rest);
  if (command === "build") return build(rest);
  if (command === "verify") return verify(rest);
  if (command === "serve") return serve(rest);
  if (command === undefined || command.startsWith("-")) return serve(args);
  throw new UsageError(
    `command: expected serve, sim, audit, init, build or verify, but got ${JSON.stringify(command)}`,
  );
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
