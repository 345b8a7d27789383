/**
 * With no `--` before them, npm keeps a script's flags, and passes them on only as `npm_config_` variables.
 * PowerShell can drop a bare `--`, so this happens even to a command that was typed correctly.
 */
export function warnOfDroppedFlags(names: string[]): void {
  const dropped = names.filter((name) => process.env[`npm_config_${name}`]).map((name) => `--${name}`);
  if (dropped.length === 0) return;
  console.error(
    `${dropped.join(", ")}: taken by npm, so not used here; put "--" before the flags, with its quotes in PowerShell`,
  );
}
