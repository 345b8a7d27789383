/** The stars that kills spill, spinning. */
import { outlined, typed } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { tone, WHITE } from "../palette.ts";

const KEY = { 2: tone("gold", 2), 3: tone("gold", 3), 4: tone("gold", 4), "#": WHITE };

/** Face on twice, half turned, edge on and half turned again. */
const spinning = (face: string, turned: string, edge: string): Art =>
  sequence([face, face, turned, edge, turned].map((rows) => outlined(typed(rows, KEY))));

export const STARS: Record<string, Art> = {
  star: spinning(
    "...#... ..4#3.. 4##4433 .44432. ..433.. .43.32. .3...2.",
    "..#.. .4#3. 4#433 .443. .433. .3.2. .3.2.",
    ".#. .#. 4#3 4#3 443 .3. .2.",
  ),
  "star-rich": spinning(
    ".....#..... ....4#3.... ....##3.... 4####444433 .4##444332. ..4444332.. ...44333... ..4433332.. ..432.332.. .43.....22. ...........",
    "...#... ...#... ..4#3.. 4##4433 .4#432. ..443.. ..433.. .44332. .43.32. .3...2. .......",
    ".#. .#. 4#3 4#3 4#3 443 443 432 .3. .2. ...",
  ),
};
