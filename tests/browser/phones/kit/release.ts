import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

/** Every script and catalogue of the next release has this in its name. */
export const NEXT = "next-";

/** Copies the build as the release after it would look: worlds of another version, and none of today's scripts or catalogues. */
export async function makeNextRelease(folder) {
  await cp(process.env.SQUADRON_BUILD, folder, { recursive: true });
  const all = await readdir(folder, { recursive: true });
  const hashed = all.filter((path) => /^(assets|languages).+\.js(on)?$/.test(path));
  const names = [...new Set(hashed.map((path) => basename(path)))];
  const renamed = (text) => names.reduce((done, name) => done.replaceAll(name, NEXT + name), text);
  for (const path of ["index.html", "sw.js", ...hashed]) {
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
