#!/usr/bin/env node
import { UsageError } from "./flags.ts";
import { serve } from "./serve.ts";
import { sim } from "./sim.ts";

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === "sim") return sim(rest);
  if (command === "verify") return (await import("./verify.ts")).verify(rest);
  if (command === "serve") return serve(rest);
  if (command === undefined || command.startsWith("-")) return serve(args);
  throw new UsageError(`command: expected serve, sim or verify, but got ${JSON.stringify(command)}`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
