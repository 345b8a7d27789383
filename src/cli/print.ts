/** What every command needs in order to print. */

/** A file chooses its own names, which must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export const asJson = (data: object): string => JSON.stringify(data, null, 2);

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
}
