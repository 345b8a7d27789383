/** An attack's title, which is typed into the boss bar. */

import type { Comp } from "kaboom";
import { bossOf } from "../boss.ts";
import { draws, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { write } from "../text/index.ts";
import { attackTitleOf, BOSS_BAR, lettersTyped } from "./boss-bar.ts";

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
      draws(context, (_, { entity }) => drawTitle(context, entity.attack.title)),
    ],
  );

function drawTitle(context: DrawContext, title: string): void {
  const line = attackTitleOf(title);
  const left = BOSS_BAR.left + BOSS_BAR.width - 1 - line.width;
  write(context.batch, line, left, BOSS_BAR.top + 1, CYAN, 1, lettersTyped(context));
}
