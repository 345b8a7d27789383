/** The bonuses for an attack well flown, named in large letters under where the next one's title will be. */
import { WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { looping } from "../frames.ts";
import { WHITE } from "../gl/paint.ts";
import { LARGE, widthOf, write } from "../hud/text.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Award extends Timed {
  text: string;
  colour: number;
  /** Its line, from 0. */
  row: number;
}

const TOP = 254;
const LINE_PX = 18;
const SLIDE_TICKS = 12;
const FADE_TICKS = 12;
const SPARKLE = spriteOf("graze");

export const createAwards = (size: number): Pool<Award> =>
  createPool<Award>(
    size,
    { born: 0, life: 0, text: "", colour: WHITE, row: 0 },
    ({ batch, display }, { text, colour, row, life }, age) => {
      const width = widthOf(LARGE, text);
      const toGo = display.calm ? 0 : 1 - easeOut(Math.min(1, age / SLIDE_TICKS));
      const left = (WIDTH - width) / 2 - WIDTH * toGo;
      const top = TOP + row * LINE_PX;
      write(batch, LARGE, text, left, top, colour, (life - age) / FADE_TICKS);
      for (const x of [left - 8, left + width + 8]) batch.sprite(looping(SPARKLE, age, 5), x, top + 7);
    },
  );
