/** `--with FILE`: bundles the user's module, or a pack, into one script that Node or the lab can import. */
import { accessSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type BuildFailure, type BuildOptions, type BuildResult, build, context, type Plugin } from "esbuild";
import { moduleOf, type OwnModule } from "../pilots/module.ts";
import { packOf } from "../sim/tooling.ts";
import { blaming, fileError, UsageError } from "./errors.ts";
import { readDataFile } from "./files.ts";
import { path } from "./flags.ts";
import { XML_AS_TEXT } from "./xml-import.ts";

export const WITH_FLAG = path("Add your own enemies, stages and pilots, from a .ts or .js module or a pack");

/** `--with` is read first, since it adds to the names that the other flags take. */
export function moduleIn(args: string[]): string | undefined {
  const file = parseArgs({ args, options: { with: { type: "string" } }, strict: false }).values.with;
  return typeof file === "string" && file !== "" && !file.startsWith("--") ? file : undefined;
}

/** These files are `.ts` in a checkout, and `.js` in the package. */
const own = (file: string): string =>
  fileURLToPath(new URL(`../${file}${extname(import.meta.url)}`, import.meta.url));

/** The module gets this very package, wherever it is and whatever is installed beside it. */
const ALIASES = {
  "softkey-squadron": own("sim/index"),
  "softkey-squadron/ai": own("sim/ai/index"),
  "softkey-squadron/testing": own("testing/index"),
};

const isCode = (file: string): boolean => /\.[cm]?[jt]s$/i.test(file);

/** Makes a pack or a wave file the default export of a module. */
const dataAsModule = (file: string): Plugin => ({
  name: "data",
  setup({ onLoad }): void {
    onLoad({ filter: /./ }, async ({ path: watched }) => {
      try {
        const json = JSON.stringify(await readDataFile("--with", file));
        return { contents: `export default JSON.parse(${JSON.stringify(json)});`, watchFiles: [watched] };
      } catch (error) {
        return { errors: [{ text: (error as Error).message, location: {} }], watchFiles: [watched] };
      }
    });
  },
});

const optionsFor = (file: string, ...plugins: Plugin[]): BuildOptions => ({
  entryPoints: [resolve(file)],
  bundle: true,
  write: false,
  format: "esm",
  target: "es2022",
  sourcemap: "inline",
  logLevel: "silent",
  alias: ALIASES,
  plugins: [isCode(file) ? XML_AS_TEXT : dataAsModule(file), ...plugins],
});

const scriptOf = ({ outputFiles }: BuildResult): string => outputFiles?.[0]?.text ?? "";

function faultOf({ errors: [first] }: BuildResult | BuildFailure): string | undefined {
  const { file, line } = first?.location ?? {};
  return first && (file && line ? `${file}:${line}: ${first.text}` : first.text);
}

/** Throws the first fault as the user's. */
const bundle = (file: string, options: BuildOptions): Promise<string> =>
  build({ ...optionsFor(file), ...options }).then(scriptOf, (failure: BuildFailure) => {
    throw new UsageError(faultOf(failure));
  });

/** Through a file, so that an error's stack names the module's own lines. */
async function importScript(script: string): Promise<Record<string, unknown>> {
  const folder = mkdtempSync(join(tmpdir(), "softkey-squadron-"));
  const file = join(folder, "module.mjs");
  try {
    writeFileSync(file, script);
    process.setSourceMapsEnabled(true);
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function loadModule(file: string): Promise<OwnModule & { script: string }> {
  try {
    accessSync(file);
  } catch (error) {
    throw fileError("--with", file, error);
  }
  const script = await bundle(file, { platform: "node" });
  const exports = await importScript(script).catch((error: Error) => {
    throw new UsageError(`${file}: ${error.message}`);
  });
  return { ...blaming(file, () => moduleOf(exports)), script };
}

/** Calls back with the script now and after each save. One that cannot be built is a script that throws the reason. */
export async function watchModule(
  file: string,
  listener: (script: string, fault?: string) => void,
): Promise<() => Promise<void>> {
  const report = (result: BuildResult): void => {
    const fault = faultOf(result);
    listener(fault ? `throw new Error(${JSON.stringify(fault)});` : scriptOf(result), fault);
  };
  const watcher = await context(optionsFor(file, { name: "report", setup: ({ onEnd }) => onEnd(report) }));
  await watcher.watch();
  return () => watcher.dispose();
}

/** The module for anyone's browser. It has no source map, which would hold the author's comments and folders. */
export const publicScript = (file: string): Promise<string> =>
  bundle(file, { sourcemap: false, minify: true });

/** The module's content as a pack, or a rejection that says why it cannot be one. */
export async function packOfModule(file: string, module: OwnModule, name: string): Promise<unknown> {
  return isCode(file) ? packOf(name, module) : readDataFile("--with", file);
}
