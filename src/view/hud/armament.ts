/** The HUD's bottom corners: the weapon and its power on the left; the bombs and the trick on the right. */
import { msgIn } from "../../i18n/index.ts";
import { WEAPON_NAMES } from "../../i18n/names.ts";
import {
  MAX_POWER,
  type Message,
  type Point,
  planeOf,
  powerLimit,
  WEAPONS,
  type Weapon,
  WIDTH,
} from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import type { Batch } from "../gl/batch.ts";
import { CYAN, SILVER, WHITE } from "../gl/paint.ts";
import { retained } from "../gl/retained.ts";
import { type Line, lineOf, write, writeCentred, writeRight } from "../text/index.ts";
import { drawMeter } from "./widgets.ts";

const WEAPON_ICONS = spritesOf("pickup", WEAPONS);
const NAME = { indent: 19, width: 72 };
const BOMB = still(spriteOf("icon-bomb"));

// Translators: What a plane can do when its meter is full, in a corner of the field. At most 12 letters.
const TRICK_NAMES: Record<string, Message> = {
  roll: msgIn("a plane's trick", "Roll"),
  wave: msgIn("a plane's trick", "Wave"),
  dive: msgIn("a plane's trick", "Dive"),
  ram: msgIn("a plane's trick", "Ram"),
  skim: msgIn("a plane's trick", "Skim"),
};

const weaponName = (weapon: Weapon): Line => lineOf(WEAPON_NAMES[weapon], NAME.width);

/** Writes between the weapon and the bombs, or a row higher if it would reach the weapon's name. */
export function writeAtFoot({ batch, world }: DrawContext, line: Line, top: number, colour = WHITE): void {
  const isClear = (WIDTH - line.width) / 2 > NAME.indent + weaponName(world.player.weapon).width + 6;
  writeCentred(batch, line, isClear ? top : top - 12, colour);
}

/** The levels that are out of reach for now are drawn thinner. */
const drawWeaponPanel = retained(
  (batch: Batch, x: number, y: number, weapon: Weapon, power: number, open: number) => {
    batch.sprite(still(WEAPON_ICONS[weapon]), x + 8, y);
    write(batch, weaponName(weapon), x + NAME.indent, y - 7);
    for (let level = 0; level < MAX_POWER; level++) {
      const height = level < open ? 4 : 1;
      const colour = power === MAX_POWER ? WHITE : CYAN;
      drawMeter(batch, x + 20 + level * 5, y + 7 - height, 4, height, level < power ? 1 : 0, colour);
    }
  },
);

export function drawWeapon({ batch, world }: DrawContext, { x, y }: Point): void {
  const { weapon, power } = world.player;
  drawWeaponPanel(batch, x, y, weapon, power, Math.max(power, powerLimit(world)));
}

/** `x` is the row's right edge. */
export function drawBombs({ batch, world: { player } }: DrawContext, { x, y }: Point): void {
  for (let index = 0; index < player.bombs; index++)
    batch.sprite(BOMB, x - BOMB[4] - index * (BOMB[2] + 1), y);
}

/** The trick's name, with its charge under it. `x` is its right edge. */
export function drawTrick({ batch, world }: DrawContext, { x, y }: Point): void {
  const { player } = world;
  const { name, charges } = planeOf(world).trick;
  if (!charges) return;
  const text = lineOf(TRICK_NAMES[name] ?? name, NAME.width);
  const ready = player.charge === 1;
  const { width } = text;
  writeRight(batch, text, x, y + Math.min(0, 1 - text.drop), ready ? WHITE : SILVER);
  drawMeter(batch, x - width, y + 9, width, 2, player.charge, ready ? WHITE : CYAN);
}
