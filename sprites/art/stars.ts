/** The stars that kills spill. A rich one has a jewel in it. */
import { outlined, typed } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { tone, WHITE } from "../palette.ts";

const KEY = {
  2: tone("gold", 2),
  3: tone("gold", 3),
  4: tone("gold", 4),
  5: tone("gold", 5),
  g: tone("jade", 3),
  G: tone("jade", 5),
  "#": WHITE,
};

/** A star never turns edge on, when it would pass for a shot. */
const twinkling = (face: string, turned: string): Art =>
  sequence([face, face.replace(/4/g, "5"), face, turned].map((rows) => outlined(typed(rows, KEY))));

export const STARS: Record<string, Art> = {
  star: twinkling(
    "....#.... ...4#3... ...##3... 4###44433 .4#44432. ..44432.. ..44332.. .443.332. .3.....2.",
    "...#... ..4#3.. ..##3.. 4##4433 .4#432. ..443.. .44332. .43.32. .3...2.",
  ),
  "star-rich": twinkling(
    ".....#..... ....4#3.... ....##3.... ...4##33... 4###ggg4433 .4#gGgg332. ..44gg332.. ..4443332.. ..4433332.. .4432.3332. .43.....22.",
    "....#.... ....#.... ...4#3... ...##3... 4##ggg433 .4#Ggg32. ..4gg32.. ..44332.. ..44332.. .443.332. .3.....2.",
  ),
};
