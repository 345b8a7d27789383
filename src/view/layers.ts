/** What lies over what: the surface goes between the ground and the clouds, and the sky over the clouds. */
import { HEIGHT, WIDTH } from "../sim/field.ts";
import { drawAircraft, drawShadows, drawSurfaceCraft, drawTallGround } from "./craft/enemies.ts";
import { drawHitbox, drawPlayer, drawPlayerShadows } from "./craft/player.ts";
import { drawBullets, drawPickups, drawShots } from "./craft/projectiles.ts";
import { drawHealthBars, drawSearchlights, drawTells } from "./craft/tells.ts";
import { tint } from "./gl/paint.ts";
import { drawBossBar } from "./hud/boss-bar.ts";
import { drawCards } from "./hud/cards.ts";
import { drawArms, drawStatus } from "./hud/status.ts";
import type { Picture } from "./picture.ts";

/** With no colour to tell them apart, the landscape fades back so that what flies over it stands out. */
const HAZE = tint(0x303030, 0.47);

export function drawSurface(picture: Picture): void {
  const { batch, effects, look } = picture;
  if (look.filter === "green" || look.highContrast) batch.box(0, 0, WIDTH, HEIGHT, HAZE);
  effects.ground.draw(picture);
  drawSurfaceCraft(picture);
  drawShadows(picture);
  drawPlayerShadows(picture);
}

export function drawSky(picture: Picture): void {
  const { effects, hud } = picture;
  drawTallGround(picture);
  drawSearchlights(picture);
  effects.trails.draw(picture);
  effects.hulks.draw(picture);
  drawAircraft(picture);
  drawShots(picture);
  effects.blasts.draw(picture);
  effects.rings.draw(picture);
  // The player can fly into the bottom corners, and must not be hidden there.
  if (hud) drawArms(picture);
  drawPickups(picture);
  drawPlayer(picture);
  drawHealthBars(picture);
  drawTells(picture);
  if (hud) {
    effects.labels.draw(picture);
    drawCards(picture);
    drawStatus(picture);
    drawBossBar(picture);
  }
  drawHitbox(picture);
  drawBullets(picture);
}
