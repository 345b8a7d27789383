/** A model of a person playing: late to notice, limited in attention, imprecise in eye and hand. */
import {
  type Beam,
  checkFields,
  createRng,
  distance,
  gaussian,
  happens,
  type Point,
  ticks,
  type World,
} from "../sim/internal.ts";
import { chosenRing } from "./choice.ts";
import { type Look, look } from "./curves.ts";
import { anyCard, type Drafter, towardsCard } from "./drafts.ts";
import { onChosenSide } from "./forks.ts";
import { type Hazard, type Observation, observe, project } from "./observation.ts";
import { type Pilot, stepTowards } from "./pilot.ts";
import { chooseGoal, meansHit, type Reach } from "./plan.ts";
import { type Appetite, towardsStars } from "./stars.ts";
import { planner, riskAt, type Style } from "./styles.ts";
import { afterBounce, isWorthBombing, type Rule, readRule, upwind, withinRule } from "./twists.ts";

export interface Skill {
  /** How it steers. By default it is a planner. */
  style?: Style;
  /** It acts on what the screen showed this many seconds ago, projected forward. */
  reaction: number;
  /** How many of the nearest bullets it attends to. */
  attention: number;
  /** How many seconds ahead it plans. */
  foresight: number;
  /** The deviation, in px, of its judgement of where a hazard is. */
  misjudgement: number;
  /** The deviation, in px, of where its hand goes from where it meant. */
  shake: number;
  /** In px a tick. */
  speed: number;
  /** How far it goes for a supply, in px. */
  greed: number;
  stars: Appetite;
  /** Moves the place that it wants to be in, for a pilot with a style of flying. */
  haunt?(goal: Point, world: World): Point;
  /** Which card it takes. By default, any. */
  drafts?: Drafter;
  /** Whether it lines up on nothing but bosses. */
  shy?: boolean;
  /** How many times a second it would bomb while it sees no way out. */
  bombing: number;
}

export const SKILLS = {
  novice: {
    reaction: 0.4,
    attention: 3,
    foresight: 0.35,
    misjudgement: 7,
    shake: 5,
    speed: 2,
    greed: 70,
    stars: { climb: 24, stray: 20, lead: 1.5 },
    bombing: 0.3,
  },
  regular: {
    reaction: 0.25,
    attention: 8,
    foresight: 0.4,
    misjudgement: 6,
    shake: 2.5,
    speed: 2.5,
    greed: 240,
    stars: { climb: 60, stray: 40, lead: 2 },
    bombing: 3,
  },
  expert: {
    reaction: 0.15,
    attention: Number.POSITIVE_INFINITY,
    foresight: 0.5,
    misjudgement: 5,
    shake: 0,
    speed: 3,
    greed: 240,
    stars: { climb: 72, stray: 60, lead: 2 },
    bombing: 20,
  },
} satisfies Record<string, Skill>;

/** It looks at the screen this often, and changes its mind on every other look. */
const OBSERVATION_TICKS = 3;
const DECISION_TICKS = 2 * OBSERVATION_TICKS;

/** Where some advice says to be, if it applies now. A pilot follows it as late, and as warily, as its own aim. */
export type Tip = (world: World) => Point | undefined;

type Sighting = Observation & { advised?: Point; rule: Rule };

const isSighting = (seen: Look): seen is Sighting => "rule" in seen;

function checkSkill(skill: Skill): void {
  const required = Object.keys(SKILLS.regular) as (keyof Skill)[];
  checkFields("humanPilot", skill, required, ["style", "haunt", "drafts", "shy"]);
  checkFields("humanPilot.stars", skill.stars, ["climb", "stray", "lead"]);
}

export function humanPilot(skill: Skill, seed: number, tip?: Tip): Pilot {
  checkSkill(skill);
  const rng = createRng(seed, ticks(skill.reaction));
  const reach = { speed: skill.speed, horizon: ticks(skill.foresight) };
  const looksLate = Math.floor(ticks(skill.reaction) / OBSERVATION_TICKS);
  const seen: Look[] = [];
  let spot: Point | undefined;
  let trapped = false;
  let spending = false;

  function decide(world: World, observation: Sighting): void {
    const { player, tick, stage } = world;
    const { rule } = observation;
    const late = tick - observation.tick;
    const hazards = noticed(player, observation, late, skill, reach).map((hazard) =>
      misjudge(hazard, skill, seed),
    );
    const targets = observation.targets
      .filter(({ isBoss }) => isBoss || !skill.shy)
      .map((target) => upwind(project(target, late), player, rule));
    const supplies = observation.supplies.map((supply) => project(supply, late));
    const aim = chooseGoal(player, targets, supplies, skill.greed, rule.range);
    const unadvised = supplies.some((each) => each === aim)
      ? aim
      : withinRule(towardsStars(player, aim, observation.stars, late, skill.stars), player, rule);
    const wanted = skill.haunt?.(unadvised, world) ?? unadvised;
    const goal =
      towardsCard(world, skill.drafts ?? anyCard(seed)) ??
      observation.advised ??
      (observation.atFork ? onChosenSide(wanted, seed, stage) : wanted);
    const beams = observation.beams.map((beam) => misjudgeBeam(beam, skill, seed));
    const view = { plane: player, goal, hazards, beams, late, reach, corridor: rule.corridor };
    const choice = (skill.style ?? planner)(view);
    trapped = player.invulnerableTicks === 0 && meansHit(riskAt(view, choice));
    spending = isWorthBombing(player, targets, rule);
    const shake = rule.rests && distance(choice, player) === 0 ? 0 : skill.shake;
    spot = { x: choice.x + gaussian(rng) * shake, y: choice.y + gaussian(rng) * shake };
  }

  return (world) => {
    if (world.tick % OBSERVATION_TICKS === 0) {
      // A look that no decision will be made on serves only to show how bullets curve.
      const isActedOn = (world.tick + looksLate * OBSERVATION_TICKS) % DECISION_TICKS === 0;
      const earlier = seen.at(-1);
      const sighting = isActedOn && {
        ...observe(world, earlier),
        advised: chosenRing(world, seed) ?? tip?.(world),
        rule: readRule(world),
      };
      seen.push(sighting || look(world, earlier));
      const oldest = seen.length > looksLate ? seen.shift() : undefined;
      if (oldest && isSighting(oldest)) decide(world, oldest);
    }
    const { x, y } = stepTowards(world.player, spot ?? world.player, skill.speed);
    return { dx: x, dy: y, fire: true, bomb: spending || (trapped && happens(rng, skill.bombing)) };
  };
}

/** The hazards that could reach the plane, with only as many bullets as it can attend to. */
function noticed(
  plane: Point,
  observation: Sighting,
  late: number,
  { attention }: Skill,
  reach: Reach,
): Hazard[] {
  const nearby = (hazards: Hazard[]): Hazard[] =>
    hazards
      .map((hazard) => project(hazard, late))
      .filter((hazard) => {
        const closing = reach.speed + Math.abs(hazard.vx) + Math.abs(hazard.vy);
        return distance(plane, hazard) < hazard.radius + closing * reach.horizon;
      });
  const bullets = nearby(
    observation.rule.bounces
      ? observation.bullets.map((bullet) => afterBounce(bullet, plane))
      : observation.bullets,
  );
  const attended =
    bullets.length > attention
      ? bullets.sort((a, b) => distance(plane, a) - distance(plane, b)).slice(0, attention)
      : bullets;
  return [...attended, ...nearby(observation.bodies)];
}

/** The error is drawn from the hazard's first velocity, so one bullet is misjudged the same way all through its flight. */
function misjudge(hazard: Hazard, { misjudgement }: Skill, seed: number): Hazard {
  const { vx, vy } = hazard.first ?? hazard;
  const rng = createRng(seed, Math.round(vx * 1e4), Math.round(vy * 1e4));
  hazard.x += gaussian(rng) * misjudgement;
  hazard.y += gaussian(rng) * misjudgement;
  return hazard;
}

function misjudgeBeam(beam: Beam, { misjudgement }: Skill, seed: number): Beam {
  const rng = createRng(seed, beam.owner);
  const [dx, dy] = [gaussian(rng) * misjudgement, gaussian(rng) * misjudgement];
  return { ...beam, x: beam.x + dx, y: beam.y + dy, toX: beam.toX + dx, toY: beam.toY + dy };
}
