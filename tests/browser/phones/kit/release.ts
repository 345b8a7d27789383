import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Every script of the next release has this in its name. */
export const NEXT = "next-";

/** Copies the build as the release after it would look: worlds of another version, and none of today's scripts. */
export async function makeNextRelease(folder) {
  await cp(process.env.SQUADRON_BUILD, folder, { recursive: true });
  const scripts = (await readdir(join(folder, "assets"))).filter((name) => name.endsWith(".js"));
  const renamed = (text) => scripts.reduce((done, name) => done.replaceAll(name, NEXT + name), text);
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => join("assets", name))]) {
    const text = await readFile(join(folder, path), "utf8");
    await rm(join(folder, path));
    await writeFile(
      join(folder, renamed(path)),
      renamed(text)
        .replaceAll(", world ", `, ${NEXT}world `)
        .replaceAll(/revision"?:"/g, `$&${NEXT}`),
    );
  }
  return folder;
}
