/** The X-ray. All that it shows comes from the world and from each behaviour's own `inspect`. */
import type { Insight } from "../../sim/ai/behaviour.ts";
import { inspect } from "../../sim/ai/mind.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { HEIGHT, onField, PLAYER_RADIUS } from "../../sim/field.ts";
import { BULLET_RADIUS } from "../../sim/player/bullets.ts";
import type { Enemy, Mover, Point } from "../../sim/world.ts";
import type { Moment } from "../../view/playback.ts";
import { inWords } from "../words.ts";
import { INK, type Pen, type Words } from "./pen.ts";

/** How strongly the enemies other than the subject are drawn. */
const ASIDE = 0.6;
const TARGET_RADIUS = 5;
const SUBJECT_MARGIN = 3;
/** Where a leader's scores go: under the leader they would hide its squad. */
const SCOREBOARD = { x: 0, y: HEIGHT * 0.62 };

export const insightsOf = (enemy: Enemy): Insight[] => inspect(kindOf(enemy.kind).mind, enemy);

export function paint(pen: Pen, moment: Moment, paths: Map<number, Point[]>, subject?: Enemy): void {
  const { world, lag, plane } = moment;
  const placeOf = ({ x, y, vx, vy }: Mover): Point => ({ x: x - vx * lag, y: y - vy * lag });

  function paintMind(enemy: Enemy, insights: Insight[]): void {
    const at = placeOf(enemy);
    const { senses, aim, target } = enemy;
    const { halfWidth, halfHeight } = kindOf(enemy.kind);
    if (senses.sight)
      pen.ring(at, senses.sight, INK.ice, { dashed: true, tint: "20", aim, view: senses.view });
    if (senses.attackRange) pen.ring(at, senses.attackRange, INK.red, { tint: "14" });
    for (const { waypoints = [], area, dodging } of insights) {
      pen.path([...waypoints, ...waypoints.slice(0, 1)], INK.green, true);
      for (const waypoint of waypoints) pen.box(waypoint, 2, 2, INK.green);
      if (area) pen.ring(area, area.radius, INK.green, { dashed: true });
      const shot = world.shots.find(({ id }) => id === dodging);
      if (!shot) continue;
      pen.path([at, placeOf(shot)], INK.red);
      pen.box(placeOf(shot), 5, 9, INK.red);
    }
    if (target) {
      pen.path([at, target], INK.gold, true);
      pen.ring(target, TARGET_RADIUS, INK.gold);
      pen.dot(target, INK.gold);
    }
    for (const point of paths.get(enemy.id) ?? []) pen.dot(point, INK.white);
    pen.box(at, halfWidth, halfHeight, INK.green);
    if (enemy === subject) pen.box(at, halfWidth + SUBJECT_MARGIN, halfHeight + SUBJECT_MARGIN, INK.gold);
  }

  function paintPlates(enemy: Enemy, insights: Insight[]): void {
    const { x, y } = placeOf(enemy);
    const wait = Math.min(...insights.map(({ nextVolley = Number.POSITIVE_INFINITY }) => nextVolley));
    const rows: Words[][] = [[[inWords(enemy.state), enemy === subject ? INK.gold : INK.white]]];
    if (Number.isFinite(wait)) rows[0]?.push([wait > 0 ? wait.toFixed(1) : "fire", INK.red]);
    for (const { stamina, tactics = {} } of insights) {
      if (stamina !== undefined) rows.push([[`dodges ${Math.floor(stamina)}`, INK.green]]);
      const scores = Object.entries(tactics).map(([name, score]): Words[] => [
        [`${Math.round(score * 100)} ${inWords(name)}`, name === enemy.order ? INK.gold : INK.ice],
      ]);
      if (scores.length > 0) pen.plate(SCOREBOARD, scores);
    }
    pen.plate({ x, y: y + kindOf(enemy.kind).halfHeight + SUBJECT_MARGIN + 1 }, rows);
  }

  const seen = world.enemies
    .filter((enemy) => onField(enemy, kindOf(enemy.kind).halfHeight))
    .sort((a, b) => Number(a === subject) - Number(b === subject))
    .map((enemy) => [enemy, insightsOf(enemy)] as const);
  for (const [enemy, insights] of seen) {
    pen.fade(subject && enemy !== subject ? ASIDE : 1);
    paintMind(enemy, insights);
  }
  pen.fade(1);
  for (const [enemy, insights] of seen.toReversed()) paintPlates(enemy, insights);
  for (const bullet of world.bullets)
    pen.ring(placeOf(bullet), BULLET_RADIUS[bullet.shape], INK.white, { edged: false });
  if (world.player.down === 0) pen.ring(plane, PLAYER_RADIUS, INK.green, { tint: "ff" });
}
