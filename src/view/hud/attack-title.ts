/** An attack's title. It slides across the middle of the field in large letters, then flies up to the boss bar. */
import type { Comp, GameObj } from "kaboom";
import { clamp, lerp, ticks, WIDTH } from "../../sim/internal.ts";
import { TITLE_DELAY_SECONDS } from "../../timing.ts";
import { bossOf } from "../boss.ts";
import { draws, everyFrame, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { GOLD, RED } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { BOSS_BAR } from "./boss-bar.ts";
import { LARGE, SMALL, widthOf, write, writeCentred } from "./text.ts";
import { drawBand } from "./widgets.ts";

/** Below where bosses hold station, and above where the player mostly flies. */
const BANNER = { middle: 232, height: 20 };
/** In ticks from when it appears: it has slid in, it starts to rise, and it has settled. */
const [IN, RISES, SETTLED] = [14, 84, 102];
const BAND_OPEN_TICKS = 6;

const ageOf = ({ time, effects }: DrawContext): number =>
  time - effects.attackAt - ticks(TITLE_DELAY_SECONDS);

/** Until it has settled, it passes under whatever the player must see: on its way up, even a boss at sea. */
function zAt(age: number): number {
  if (age < RISES) return Z.announcements;
  return age < SETTLED ? Z.groundUnits - 1 : Z.hud + 1;
}

/** The title is a game object, tagged `hud` and `attack-title`, for as long as its attack lasts. */
export const attackTitleSpawner = (context: DrawContext): Comp =>
  spawner(
    context,
    (world) => {
      const boss = bossOf(world);
      return boss?.attack ? [boss] : [];
    },
    ({ id, phase }) => `${id} ${phase}`,
    ({ k }) => [
      "hud",
      "attack-title",
      k.fixed(),
      k.z(Z.announcements),
      everyFrame((self: GameObj) => {
        self.z = zAt(ageOf(context));
      }),
      draws(context, (_, { entity }) =>
        drawTitle(context, entity.attack.title.toUpperCase(), ageOf(context)),
      ),
    ],
  );

function drawTitle({ batch, display }: DrawContext, title: string, age: number): void {
  if (age < 0) return;
  if (age < RISES) {
    const open = Math.min(1, age / BAND_OPEN_TICKS, (RISES - age) / BAND_OPEN_TICKS);
    const toGo = display.calm ? 0 : 1 - easeOut(Math.min(1, age / IN));
    drawBand(batch, BANNER.middle, BANNER.height * open, RED);
    writeCentred(batch, LARGE, title, BANNER.middle - 7, GOLD, WIDTH / 2 + WIDTH * toGo);
    return;
  }
  const risen = display.calm ? 1 : easeOut(clamp((age - RISES) / (SETTLED - RISES), 0, 1));
  const width = widthOf(SMALL, title);
  const left = lerp((WIDTH - width) / 2, BOSS_BAR.left + BOSS_BAR.width - 1 - width, risen);
  write(batch, SMALL, title, left, lerp(BANNER.middle - 3, BOSS_BAR.top + 1, risen), GOLD);
}
