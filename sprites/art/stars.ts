/** The stars that kills spill. A bullet is pale within and dark without, so a star is the opposite. */
import { typed } from "../kit/picture.ts";
import { type Art, sequence, times } from "../kit/poses.ts";
import { BRIGHTEST, tone } from "../palette.ts";

const KEY = Object.fromEntries(times(BRIGHTEST + 1, (level) => [level, tone("lime", level)]));

/** Its rim glints in one frame of four. It never turns edge on, when it would pass for a shot. */
const twinkling = (rows: string): Art =>
  sequence([rows, rows.replace(/4/g, "5"), rows, rows].map((each) => typed(each, KEY)));

export const STARS: Record<string, Art> = {
  star: twinkling(`
    .....4.....
    ....444....
    ....434....
    ...44244...
    44443224444
    .443222144.
    ..4422144..
    ...42114...
    ..4424144..
    ..444.444..
    .44.....44.`),
  "star-rich": twinkling(`
    ......5......
    .....555.....
    .....535.....
    ....55355....
    5555533255555
    .55333222155.
    ..553222155..
    ...5222215...
    ...5222115...
    ..552555155..
    ..5555.5555..
    .555.....555.`),
};
