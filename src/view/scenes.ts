/** Kaboom's scenes. `flight` is the field with the HUD over it, and `demo` is the field alone. */

import { HEIGHT, WIDTH } from "../sim/internal.ts";
import { draws } from "./components.ts";
import type { DrawContext } from "./context.ts";
import { drawAbilities } from "./craft/abilities.ts";
import { drawAlly } from "./craft/ally.ts";
import { drawBeams } from "./craft/beams.ts";
import { drawDangerZones } from "./craft/danger-zones.ts";
import { enemySpawners } from "./craft/enemies.ts";
import { drawGhost, drawGhostScore } from "./craft/ghost.ts";
import { drawGuards } from "./craft/guards.ts";
import { drawGuesses, drawGuessScore } from "./craft/guesses.ts";
import { pickupSpawner } from "./craft/pickups.ts";
import { drawRescues, drawSpeedLines, drawWrecks } from "./craft/places.ts";
import { drawHitbox, playerSpawners } from "./craft/player.ts";
import { drawBullets, drawShots } from "./craft/projectiles.ts";
import { drawAircraftShadows, drawGroundUnitShadows } from "./craft/shadows.ts";
import { drawCoverClouds, drawSearchlights, drawVeil } from "./craft/sight.ts";
import { drawStars } from "./craft/stars.ts";
import { drawHealthBars, drawTells } from "./craft/tells.ts";
import { tint } from "./gl/paint.ts";
import { attackTitleSpawner } from "./hud/attack-title.ts";
import { bossBarSpawner } from "./hud/boss-bar.ts";
import { drawCaptionsOver, drawCaptionsUnder } from "./hud/captions.ts";
import { cardSpawner } from "./hud/cards.ts";
import { drawChoice } from "./hud/choice.ts";
import { drawDraft, offerSpawner } from "./hud/draft.ts";
import { drawFork } from "./hud/fork.ts";
import { drawRadio } from "./hud/radio.ts";
import { addStatus } from "./hud/status.ts";
import { Z } from "./layers.ts";
import { drawDailyLabel, drawTwist } from "./twists.ts";

export type SceneName = "flight" | "demo";

/** Dims the landscape where colour cannot set the craft apart from it. */
const HAZE = tint(0x303030, 0.47);

type PoolName = "ground" | "trails" | "wrecks" | "blasts" | "rings" | "discharges" | "picks";

/** Draws one pool of effects. They are made anew for each run, so it is looked up in each frame. */
const pool =
  (name: PoolName) =>
  (context: DrawContext): void =>
    context.effects[name].draw(context);

export function defineScenes(context: DrawContext): void {
  const { k } = context;
  k.scene("demo", () => addField(context));
  k.scene("flight", () => {
    addField(context);
    addHud(context);
  });
}

function addField(context: DrawContext): void {
  const { k, terrain } = context;
  k.add([k.z(Z.spawners), ...playerSpawners(context), ...enemySpawners(context), pickupSpawner(context)]);

  k.add(["ground", k.z(Z.ground), { draw: () => terrain.drawGround(context.display.groundBrightness) }]);
  const clouds = k.add([
    "clouds",
    k.z(Z.clouds),
    { draw: () => terrain.drawClouds(context.display.groundBrightness) },
  ]);
  // The cloud bank that hides unpainted ground must not hide the enemies that stand there.
  clouds.onUpdate(() => {
    clouds.z = terrain.isCovered() ? Z.ground + 1 : Z.clouds;
  });

  k.add([
    "ground-marks",
    k.z(Z.groundMarks),
    draws(context, drawHaze, drawWrecks, pool("ground"), drawGroundUnitShadows),
  ]);
  k.add(["shadows", k.z(Z.aircraftShadows), draws(context, drawAircraftShadows)]);
  k.add([
    "trails",
    k.z(Z.trails),
    draws(
      context,
      drawSpeedLines,
      drawRescues,
      drawSearchlights,
      drawCoverClouds,
      pool("trails"),
      pool("wrecks"),
    ),
  ]);
  k.add(["ally", k.z(Z.aircraft), draws(context, drawAlly)]);
  k.add(["stars", k.z(Z.stars), draws(context, drawStars)]);
  k.add(["shots", k.z(Z.shots), draws(context, drawShots, pool("discharges"))]);
  k.add(["blasts", k.z(Z.blasts), draws(context, pool("blasts"), pool("rings"))]);
  k.add(["abilities", k.z(Z.abilities), draws(context, drawAbilities)]);
  k.add(["twist", k.z(Z.twist), draws(context, drawTwist)]);
  k.add(["ghost", k.z(Z.ghost), draws(context, drawGhost)]);
  k.add(["danger-zones", k.z(Z.dangerZones), draws(context, drawDangerZones, drawGuesses)]);
  k.add(["tells", k.z(Z.tells), draws(context, drawVeil, drawGuards, drawHealthBars, drawTells)]);
  k.add(["bullets", k.z(Z.bullets), draws(context, drawBeams, drawHitbox, drawBullets)]);
}

function addHud(context: DrawContext): void {
  const { k } = context;
  addStatus(context);
  k.add(["daily", k.fixed(), k.z(Z.lowHud), draws(context, drawDailyLabel)]);
  k.add(["ghost-score", k.fixed(), k.z(Z.hud), draws(context, drawGhostScore)]);
  k.add(["guess-score", k.fixed(), k.z(Z.hud + 1), draws(context, drawGuessScore)]);
  k.add(["fork", k.fixed(), k.z(Z.fork), draws(context, drawFork, drawChoice)]);
  k.add(["draft", k.fixed(), k.z(Z.draft), draws(context, drawDraft, pool("picks"))]);
  k.add([k.z(Z.spawners), offerSpawner(context)]);
  k.add(["radio", k.fixed(), k.z(Z.underAircraft), draws(context, drawRadio)]);
  k.add(["captions", k.fixed(), k.z(Z.underAircraft), draws(context, drawCaptionsUnder)]);
  k.add(["captions", k.fixed(), k.z(Z.captions), draws(context, drawCaptionsOver)]);
  k.add([k.z(Z.spawners), cardSpawner(context), bossBarSpawner(context), attackTitleSpawner(context)]);
}

function drawHaze({ batch, display }: DrawContext): void {
  // It is larger than the field, so that it still covers the screen when the camera shakes.
  if (display.filter === "green" || display.highContrast)
    batch.box(-WIDTH, -HEIGHT, 3 * WIDTH, 3 * HEIGHT, HAZE);
}
