/** The icons of upgrades and combinations, and the plane's build as rows of them. */
import {
  COMBINATION_RULES,
  combinationsOf,
  range,
  UPGRADE_RULES,
  type Upgrade,
  WIDTH,
} from "../../sim/internal.ts";
import type { Batch } from "../gl/batch.ts";
import { CYAN, GREEN, INK, LIME, NAVY, type Paint, STEEL, tint, WHITE } from "../gl/paint.ts";
import { retained } from "../gl/retained.ts";
import { memo } from "../text/index.ts";

const ICON_PX = 11;
const NONE: readonly Upgrade[] = [];
const TILE = { size: 15, pitch: 17, rowPitch: 21, across: 13 };

type Run = [left: number, top: number, length: number];

const runs = new Map<string, Run[]>();

/** An icon's lit pixels, joined along each row. */
function runsOf(icon: string): Run[] {
  if (!runs.has(icon)) {
    const rows = icon.trim().split(/\s+/);
    runs.set(
      icon,
      rows.flatMap((row, top) =>
        [...row.matchAll(/#+/g)].map(({ index, 0: lit }): Run => [index, top, lit.length]),
      ),
    );
  }
  return runs.get(icon) as Run[];
}

/** Draws an icon about its centre, with a shadow. Each of its pixels is `scale` px wide. */
export function drawIcon(
  batch: Batch,
  icon: string,
  x: number,
  y: number,
  scale: number,
  colour: number,
): void {
  const left = Math.round(x - (ICON_PX * scale) / 2);
  const top = Math.round(y - (ICON_PX * scale) / 2);
  const stamp = (shift: number, paint: Paint): void => {
    for (const [column, row, length] of runsOf(icon))
      batch.box(left + column * scale + shift, top + row * scale + shift, length * scale, scale, paint);
  };
  if (scale > 1) stamp(1, tint(INK));
  stamp(0, tint(colour));
}

/** An icon in a frame. */
export function drawTile(
  batch: Batch,
  icon: string,
  x: number,
  y: number,
  scale: number,
  rim: number,
  colour = WHITE,
): void {
  const size = (ICON_PX + 2) * scale;
  const [left, top] = [Math.round(x - size / 2), Math.round(y - size / 2)];
  batch.box(left - 2, top - 2, size + 4, size + 4, tint(INK));
  batch.box(left - 1, top - 1, size + 2, size + 2, tint(rim));
  batch.box(left, top, size, size, tint(NAVY));
  drawIcon(batch, icon, x, y, scale, colour);
}

/** The count is a key, because a pick adds to the same list. */
const tilesOf = memo(
  (upgrades: readonly Upgrade[], _count: number, lit: readonly Upgrade[]) => [
    ...[...new Set(upgrades)].map((name) => ({
      icon: UPGRADE_RULES[name].icon,
      picks: upgrades.filter((each) => each === name).length,
      rim: lit.includes(name) ? WHITE : STEEL,
      colour: lit.includes(name) ? WHITE : CYAN,
    })),
    ...combinationsOf(upgrades).map((name) => ({
      icon: COMBINATION_RULES[name].icon,
      picks: 1,
      rim: LIME,
      colour: LIME,
    })),
  ],
  2,
);

export const buildHeight = (upgrades: readonly Upgrade[]): number =>
  Math.ceil(tilesOf(upgrades, upgrades.length, NONE).length / TILE.across) * TILE.rowPitch;

const drawTiles = retained((batch: Batch, tiles: ReturnType<typeof tilesOf>, top: number) => {
  tiles.forEach(({ icon, picks, rim, colour }, index) => {
    const row = Math.floor(index / TILE.across);
    const inRow = Math.min(TILE.across, tiles.length - row * TILE.across);
    const x = Math.round(WIDTH / 2 + ((index % TILE.across) - (inRow - 1) / 2) * TILE.pitch) + 0.5;
    const y = Math.round(top) + row * TILE.rowPitch + TILE.size / 2;
    drawTile(batch, icon, x, y, 1, rim, colour);
    for (const pip of range(picks > 1 ? picks : 0)) {
      const left = x - 2 * picks + 4 * pip + 0.5;
      batch.box(left - 1, y + 7.5, 5, 4, tint(INK));
      batch.box(left, y + 8.5, 3, 2, tint(GREEN));
    }
  });
});

/** The upgrades as they were taken, with a pip for each repeat, and then the combinations in lime. */
export function drawBuild(batch: Batch, upgrades: readonly Upgrade[], top: number, lit = NONE): void {
  drawTiles(batch, tilesOf(upgrades, upgrades.length, lit), top);
}
