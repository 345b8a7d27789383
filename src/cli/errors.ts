/** How the command fails. */
import { getSystemErrorMap } from "node:util";

/** The command ran, and what it flew fell short. */
export const FAILED_EXIT_CODE = 2;

/** A mistake of the user's. It is shown as one line, with no stack. */
export class UsageError extends Error {}

/** Says in the system's own words why a flag's file could not be used. Any other error is left as it is. */
export function fileError(flag: string, file: string, error: unknown): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new UsageError(`${flag}: cannot use ${JSON.stringify(file)}: ${cause}`) : error;
}

/** Runs a check of what the user gave, and reports its fault under the name of the file or the flag. */
export function blaming<Result>(culprit: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw new UsageError(`${culprit}: ${(error as Error).message}`);
  }
}
