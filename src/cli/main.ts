#!/usr/bin/env node
import { audit } from "./audit.ts";
import { build } from "./build.ts";
import { UsageError } from "./errors.ts";
import { init } from "./init.ts";
import { printable } from "./print.ts";
import { serve } from "./serve.ts";
import { sim } from "./sim.ts";
import { verify } from "./verify.ts";

const COMMANDS = { serve, sim, audit, init, build, verify };

async function run(given: string[]): Promise<void> {
  const args = given.map((arg) => (arg === "-h" ? "--help" : arg));
  const [command, ...rest] = args;
  if (command === undefined || command.startsWith("-")) return serve(args);
  if (Object.hasOwn(COMMANDS, command)) return COMMANDS[command as keyof typeof COMMANDS](rest);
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
