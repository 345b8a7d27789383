/** An attack's title, which is typed into the boss bar. */

import type { Comp } from "kaboom";
import { t } from "../../i18n/index.ts";
import { ticks } from "../../sim/internal.ts";
import { TITLE_DELAY_SECONDS } from "../../timing.ts";
import { bossOf } from "../boss.ts";
import { draws, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { BOSS_BAR } from "./boss-bar.ts";
import { SMALL, widthOf, write } from "./text.ts";

const TICKS_A_LETTER = 2;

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
      k.z(Z.hud + 1),
      draws(context, (_, { entity }) => drawTitle(context, t(entity.attack.title).toUpperCase())),
    ],
  );

function drawTitle({ batch, effects, time }: DrawContext, title: string): void {
  const typed = Math.max(0, time - effects.attackAt - ticks(TITLE_DELAY_SECONDS)) / TICKS_A_LETTER;
  const left = BOSS_BAR.left + BOSS_BAR.width - 1 - widthOf(SMALL, title);
  write(batch, SMALL, title.slice(0, typed), left, BOSS_BAR.top + 1, CYAN);
}
