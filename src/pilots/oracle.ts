/**
 * Not a model of anyone: it tries its moves on copies of the world, and backs up when one is struck.
 * It flies at keyboard speed and never bombs, so what it gets through unhurt can be flown unhurt.
 */
import { copyWorld, type Input, KEY_STEP, step, type World } from "../sim/internal.ts";
import { type Look, look } from "./curves.ts";
import { anyCard, towardsCard } from "./drafts.ts";
import { observe } from "./observation.ts";
import type { Pilot } from "./pilot.ts";
import { beamRiskOf, chooseGoal, DIRECTIONS, distanceCost, inBounds, riskOf } from "./plan.ts";

/** A key is held for this many ticks. */
const MOVE_TICKS = 6;
/** A move is made only once this many more are known to follow it safely. */
const LOOK_AHEAD = 25;
/** The most moves tried for one decision. */
const BUDGET = 4000;
const REACH = { speed: KEY_STEP, horizon: 30 };

const MOVES: Input[] = [{ x: 0, y: 0 }, ...DIRECTIONS].map(({ x, y }) => ({
  dx: x * KEY_STEP,
  dy: y * KEY_STEP,
  fire: true,
  bomb: false,
}));

/** A possible future: the move that led to it, and the moves from it still to be tried, the most promising last. */
interface SearchNode {
  world: World;
  move: Input;
  untried: Input[];
}

function searchNode(world: World, move: Input, earlier?: Look): SearchNode {
  const { player } = world;
  const { bullets, bodies, beams, targets, supplies } = observe(world, earlier);
  const hazards = [...bullets, ...bodies];
  const goal =
    towardsCard(world, anyCard(world.seed)) ??
    chooseGoal(player, targets, supplies, Number.POSITIVE_INFINITY);
  const ranked = MOVES.map((each) => {
    const spot = inBounds(player.x + each.dx * MOVE_TICKS, player.y + each.dy * MOVE_TICKS);
    return {
      each,
      cost:
        riskOf(player, spot, hazards, REACH) +
        beamRiskOf(player, spot, beams, REACH) +
        distanceCost(spot, goal),
    };
  });
  return { world, move, untried: ranked.sort((a, b) => b.cost - a.cost).map(({ each }) => each) };
}

/** What follows a move, or nothing if the plane is struck on the way. */
function tryMove(from: World, move: Input): SearchNode | undefined {
  const world = copyWorld(from);
  const earlier = look(world);
  for (let tick = 0; tick < MOVE_TICKS; tick++) {
    step(world, move);
    if (world.events.some(({ type }) => type === "struck")) return undefined;
  }
  return searchNode(world, move, earlier);
}

/** Lengthens a path by depth-first search, and gives the longest path found. */
function extend(start: SearchNode[]): SearchNode[] {
  const path = [...start];
  let longest = start;
  // Many orders of the same moves reach the same place. Trying each would use up the budget on one dead end.
  const visited = new Set<string>();
  for (let tries = 0; tries < BUDGET && longest.length <= LOOK_AHEAD; ) {
    const last = path.at(-1);
    if (!last) break;
    const move = last.untried.pop();
    if (!move) {
      path.pop();
      continue;
    }
    const { x, y } = last.world.player;
    const spot = inBounds(x + move.dx * MOVE_TICKS, y + move.dy * MOVE_TICKS);
    const place = `${path.length} ${Math.round(spot.x / 4)} ${Math.round(spot.y / 4)}`;
    if (visited.has(place)) continue;
    tries++;
    const next = tryMove(last.world, move);
    if (!next) continue;
    visited.add(place);
    path.push(next);
    if (path.length > longest.length) longest = [...path];
  }
  return longest;
}

export function oracle(): Pilot {
  let path: SearchNode[] = [];
  let move = MOVES[0] as Input;
  let held = 0;
  return (world) => {
    if (held++ % MOVE_TICKS === 0) {
      const expected = path[0]?.world;
      const onCourse = expected?.tick === world.tick && expected.random === world.random;
      path = extend(onCourse ? path : [searchNode(copyWorld(world), move)]).slice(1);
      move = path[0]?.move ?? move;
    }
    return move;
  };
}
