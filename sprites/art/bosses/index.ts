import type { Art } from "../../kit/poses.ts";
import { albatross } from "./albatross.ts";
import { leviathan } from "./leviathan.ts";
import { mirage } from "./mirage.ts";
import { narwhal } from "./narwhal.ts";
import { nightowl } from "./nightowl.ts";
import { overlord } from "./overlord.ts";
import { pelican } from "./pelican.ts";
import { vulture } from "./vulture.ts";
import { warden } from "./warden.ts";
import { zeppelin } from "./zeppelin.ts";

export const BOSSES: Record<string, Art> = {
  pelican,
  vulture,
  zeppelin,
  narwhal,
  warden,
  albatross,
  mirage,
  nightowl,
  leviathan,
  overlord,
};
