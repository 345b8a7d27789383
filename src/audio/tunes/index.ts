import { arctic } from "./arctic.ts";
import { boss } from "./boss.ts";
import { canyon } from "./canyon.ts";
import { city } from "./city.ts";
import { cleared } from "./cleared.ts";
import { duel } from "./duel.ts";
import { ending } from "./ending.ts";
import { finale } from "./finale.ts";
import { fortress } from "./fortress.ts";
import { gameOver } from "./game-over.ts";
import { islands } from "./islands.ts";
import { nemesis, race } from "./race.ts";
import { title } from "./title.ts";

export const TUNES = {
  title,
  islands,
  canyon,
  city,
  arctic,
  fortress,
  boss,
  duel,
  finale,
  race,
  nemesis,
  ending,
  cleared,
  gameOver,
};

export type TuneName = keyof typeof TUNES;
