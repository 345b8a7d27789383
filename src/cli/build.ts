/** `build`: makes a site that anyone can install and play offline, from the built game and an author's module. */
import { join } from "node:path";
import { charactersOf } from "../sim/internal.ts";
import { MAX_NAME_LENGTH, stagesOf } from "../sim/tooling.ts";
import { writeSite } from "./build-folder.ts";
import { siteFiles } from "./build-site.ts";
import { UsageError } from "./errors.ts";
import { ROOT } from "./files.ts";
import { address, custom, describeFlags, path, readFlags, toggle } from "./flags.ts";
import { loadModule, packOfModule, publicScript, WITH_FLAG } from "./module.ts";
import { printable } from "./print.ts";

const PACK_FILE = "pack.json";

const FLAGS = {
  with: WITH_FLAG,
  out: { ...path("The folder to write: a new or empty one, or an earlier build"), value: "DIR" },
  title: custom(
    {
      about: "The site's name; its first stage's if not given",
      value: "TEXT",
      expected: `1 to ${MAX_NAME_LENGTH} characters`,
    },
    (text) => (text.trim() && charactersOf(text.trim()).length <= MAX_NAME_LENGTH ? text.trim() : undefined),
  ),
  url: address("Where it will be served, which chat apps need to show its picture"),
  help: toggle("Show this help"),
};

const HELP = `Usage: softkey-squadron build --with FILE --out DIR [flags]

Makes a static site with your stages on its title screen. It installs on a phone, and plays offline.

${describeFlags(FLAGS)}`;

/** `game` is the folder of the built game. */
export async function build(args: string[], game = join(ROOT, "dist")): Promise<void> {
  const { with: file, out, help, url, ...asked } = readFlags(args, FLAGS);
  if (help) return console.log(HELP);
  if (!file)
    throw new UsageError("--with: expected the module or pack that has your stages, but got nothing");
  if (!out) throw new UsageError("--out: expected a folder for the site, but got nothing");

  const module = await loadModule(file);
  const stages = stagesOf(module);
  if (!stages[0]) throw new UsageError(`${file}: it has no stage, wave or enemy to put on the title screen`);
  const twin = stages.find((stage, at) => stages.findIndex(({ title }) => title === stage.title) < at);
  if (twin)
    throw new UsageError(
      `${file}: two stages are titled ${JSON.stringify(twin.title)}; expected a title each`,
    );
  const title = asked.title ?? (stages[0].title.trim() || "My stages");
  const files = siteFiles(game, { title, url, script: await publicScript(file) });
  const pack = await packOfModule(file, module, title).catch((error: Error) => error);
  if (!(pack instanceof Error)) files.set(PACK_FILE, `${JSON.stringify(pack)}\n`);
  writeSite(out, files);

  const lines = [
    `Built ${JSON.stringify(title)} in ${out}. Upload that folder to any HTTPS host.`,
    `Stages: ${stages.map((stage) => stage.title).join(", ")}`,
    pack instanceof Error
      ? `No pack: ${pack.message}`
      : `Pack: ${join(out, PACK_FILE)}, which opens in any copy of the game`,
  ];
  console.log(lines.map(printable).join("\n"));
}
