import type { Art } from "../../kit/poses.ts";
import { albatross } from "./albatross.ts";
import { albatross2, albatrossMorph } from "./albatross-2.ts";
import { leviathan } from "./leviathan.ts";
import { leviathan2, leviathanMorph } from "./leviathan-2.ts";
import { mirage } from "./mirage.ts";
import { narwhal } from "./narwhal.ts";
import { nemesis } from "./nemesis.ts";
import { nightowl } from "./nightowl.ts";
import { nightowl2, nightowlMorph } from "./nightowl-2.ts";
import { overlord } from "./overlord.ts";
import { overlord2, overlordMorph } from "./overlord-2.ts";
import { overlord3, overlordMorph3 } from "./overlord-3.ts";
import { pelican } from "./pelican.ts";
import { vulture } from "./vulture.ts";
import { warden } from "./warden.ts";
import { zeppelin } from "./zeppelin.ts";
import { zeppelin2, zeppelinMorph } from "./zeppelin-2.ts";

export const BOSSES: Record<string, Art> = {
  pelican,
  vulture,
  zeppelin,
  "zeppelin-morph": zeppelinMorph,
  "zeppelin-2": zeppelin2,
  narwhal,
  warden,
  albatross,
  "albatross-morph": albatrossMorph,
  "albatross-2": albatross2,
  mirage,
  nightowl,
  "nightowl-morph": nightowlMorph,
  "nightowl-2": nightowl2,
  leviathan,
  "leviathan-morph": leviathanMorph,
  "leviathan-2": leviathan2,
  overlord,
  "overlord-morph": overlordMorph,
  "overlord-2": overlord2,
  "overlord-morph3": overlordMorph3,
  "overlord-3": overlord3,
  nemesis,
};
