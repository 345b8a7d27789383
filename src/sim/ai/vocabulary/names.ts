/**
 * Writes on each of the vocabulary's functions the name that code calls it by, such as `guns.fan`. A `--with` module is
 * bundled with its own copy of the library, so its nodes can be told only by this, and not by comparing functions.
 */
import * as guns from "./guns.ts";
import * as moves from "./moves.ts";
import * as traits from "./traits.ts";
import * as tree from "./tree.ts";
import * as when from "./when.ts";

for (const [group, makers] of Object.entries({ guns, moves, traits, tree, when })) {
  for (const [name, maker] of Object.entries(makers)) Object.assign(maker, { use: `${group}.${name}` });
}
