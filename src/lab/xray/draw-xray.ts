/** Draws the X-ray, from the world and from each behaviour's `inspect` alone. */

import { decimal } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import {
  BULLET_RADIUS,
  bodyOf,
  type Enemy,
  type EnemyKind,
  HEIGHT,
  kindIn,
  type Mover,
  onField,
  orderOf,
  PLAYER_RADIUS,
  type Point,
  sensesOf,
} from "../../sim/internal.ts";
import { type DebugInfo, inspect } from "../../sim/tooling.ts";
import type { InterpolatedState } from "../../view/playback.ts";
import { humanise } from "../format.ts";
import { COLOURS, type DebugDraw, type TextSpan } from "./debug-draw.ts";

/** The opacity of enemies that are not selected. */
const UNSELECTED_OPACITY = 0.6;
const TARGET_RADIUS = 5;
const PREDICTION_RADIUS = 12;
const SELECTION_MARGIN = 3;
/** Where a leader's tactic scores go. Directly under the leader they would hide its squad. */
const SCORES_POSITION = { x: 0, y: HEIGHT * 0.62 };

export const debugInfoOf = (enemy: Enemy, kind: EnemyKind): DebugInfo[] =>
  inspect(bodyOf(kind, enemy).mind, enemy);

export function drawXray(
  draw: DebugDraw,
  state: InterpolatedState,
  paths: Map<number, Point[]>,
  selected?: Enemy,
): void {
  const { world, lag, plane } = state;
  const kindOf = ({ kind }: Enemy): EnemyKind => kindIn(world, kind);
  const positionOf = ({ x, y, vx, vy }: Mover): Point => ({ x: x - vx * lag, y: y - vy * lag });

  function drawShapes(enemy: Enemy, debugInfo: DebugInfo[]): void {
    const at = positionOf(enemy);
    const { aim, target } = enemy;
    const senses = sensesOf(enemy);
    const { halfWidth, halfHeight } = bodyOf(kindOf(enemy), enemy);
    if (senses.sight)
      draw.ring(at, senses.sight, COLOURS.ice, { dashed: true, tint: "20", aim, view: senses.view });
    if (senses.attackRange) draw.ring(at, senses.attackRange, COLOURS.red, { tint: "14" });
    for (const { waypoints = [], area, dodging } of debugInfo) {
      draw.path([...waypoints, ...waypoints.slice(0, 1)], COLOURS.green, true);
      for (const waypoint of waypoints) draw.box(waypoint, 2, 2, COLOURS.green);
      if (area) draw.ring(area, area.radius, COLOURS.green, { dashed: true });
      const shot = world.shots.find(({ id }) => id === dodging);
      if (!shot) continue;
      draw.path([at, positionOf(shot)], COLOURS.red);
      draw.box(positionOf(shot), 5, 9, COLOURS.red);
    }
    if (target) {
      draw.path([at, target], COLOURS.gold, true);
      draw.ring(target, TARGET_RADIUS, COLOURS.gold);
      draw.dot(target, COLOURS.gold);
    }
    for (const point of paths.get(enemy.id) ?? []) draw.dot(point, COLOURS.white);
    draw.box(at, halfWidth, halfHeight, COLOURS.green);
    if (enemy === selected)
      draw.box(at, halfWidth + SELECTION_MARGIN, halfHeight + SELECTION_MARGIN, COLOURS.gold);
  }

  function drawLabels(enemy: Enemy, debugInfo: DebugInfo[]): void {
    const { x, y } = positionOf(enemy);
    const wait = Math.min(...debugInfo.map(({ nextVolley = Number.POSITIVE_INFINITY }) => nextVolley));
    const rows: TextSpan[][] = [[[humanise(enemy.state), enemy === selected ? COLOURS.gold : COLOURS.white]]];
    if (Number.isFinite(wait))
      rows[0]?.push([wait > 0 ? decimal(wait, 1) : t(msgIn("it is firing now", "fire")), COLOURS.red]);
    for (const { stamina, tactics = {}, predictions = [] } of debugInfo) {
      for (const { label, ...at } of predictions) {
        draw.path([{ x, y }, at], COLOURS.red, true);
        draw.ring(at, PREDICTION_RADIUS, COLOURS.red, { tint: "40" });
        draw.label({ x: at.x, y: at.y + PREDICTION_RADIUS + 1 }, [[[label, COLOURS.gold]]]);
      }
      if (stamina !== undefined)
        // Translators: how many dodges an enemy has left. Keep it short.
        rows.push([[t("dodges {left}", { left: Math.floor(stamina) }), COLOURS.green]]);
      const scores = Object.entries(tactics).map(([name, score]): TextSpan[] => [
        [
          `${Math.round(score * 100)} ${humanise(name)}`,
          name === orderOf(enemy, world) ? COLOURS.gold : COLOURS.ice,
        ],
      ]);
      if (scores.length > 0) draw.label(SCORES_POSITION, scores);
    }
    draw.label({ x, y: y + bodyOf(kindOf(enemy), enemy).halfHeight + SELECTION_MARGIN + 1 }, rows);
  }

  const visible = world.enemies
    .filter((enemy) => onField(enemy, kindOf(enemy).halfHeight))
    .sort((a, b) => Number(a === selected) - Number(b === selected))
    .map((enemy) => [enemy, debugInfoOf(enemy, kindOf(enemy))] as const);
  for (const [enemy, debugInfo] of visible) {
    draw.setOpacity(selected && enemy !== selected ? UNSELECTED_OPACITY : 1);
    drawShapes(enemy, debugInfo);
  }
  draw.setOpacity(1);
  for (const [enemy, debugInfo] of visible.toReversed()) drawLabels(enemy, debugInfo);
  for (const bullet of world.bullets)
    draw.ring(positionOf(bullet), BULLET_RADIUS[bullet.shape], COLOURS.white, { outlined: false });
  if (world.player.respawnTicks === 0) draw.ring(plane, PLAYER_RADIUS, COLOURS.green, { tint: "ff" });
}
