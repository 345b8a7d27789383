/** For one seed: a campaign that is watched for signs of thought, and each mind's wave with and without its tip. */
import { humanPilot, SKILLS, type Tip } from "../../../src/pilots/human.ts";
import {
  createWorld,
  type Enemy,
  onField,
  perTick,
  step,
  ticks,
  type World,
} from "../../../src/sim/internal.ts";
import { run } from "../runs.ts";
import { MINDS, type Mind } from "./table.ts";

/** A sign counts only for this long after it goes up, so leaving one up longer gains nothing. */
const FRESH_SECONDS = 2;
/** Above this height, in px, an enemy is under the HUD or too near it to be read. */
const CLEAR_OF_HUD = 40;
const TRIAL_SECONDS = 40;

export interface Trial {
  /** How long each of the kind was on screen, on average, and the hits taken in the whole wave. */
  seconds: number;
  hits: number;
}

export interface Stretch {
  /** The name of a wave or a boss. */
  name: string;
  stage: number;
  /** Ticks with an enemy on screen, and those of them with a sign of thought. */
  fighting: number;
  thinking: number;
}

export interface MindSample {
  stretches: Stretch[];
  score: number;
  outwitting: number;
  /** For each of `MINDS`: whether each that appeared made its move, and its two trials. */
  minds: { moved: boolean[]; aiming: Trial; advised: Trial }[];
}

const isSeen = (enemy: Enemy): boolean => onField(enemy) && enemy.y >= CLEAR_OF_HUD;

export function measureMinds(seed: number): MindSample {
  const { moved, ...campaign } = watchCampaign(seed);
  return {
    ...campaign,
    minds: MINDS.map((mind, index) => ({
      moved: [...(moved[index]?.values() ?? [])],
      aiming: tryWave(mind, seed),
      advised: tryWave(mind, seed, mind.tip),
    })),
  };
}

function watchCampaign(seed: number): Omit<MindSample, "minds"> & { moved: Map<number, boolean>[] } {
  const feats = new Set(MINDS.flatMap(({ feats }) => feats));
  const moved = MINDS.map(() => new Map<number, boolean>());
  const signedAt = new Map<number, number>();
  const stretches: Stretch[] = [];
  let outwitting = 0;
  const showsThought = (enemy: Enemy, tick: number): boolean =>
    enemy.tell !== null &&
    enemy.tell !== "charge" &&
    isSeen(enemy) &&
    tick - (signedAt.get(enemy.id) ?? 0) < ticks(FRESH_SECONDS);

  const { score } = run({ pilot: "regular", level: "normal" }, seed, (world) => {
    for (const event of world.events) {
      if (event.type === "tell") signedAt.set(event.id, world.tick);
      if (event.type === "wave")
        stretches.push({ name: event.name, stage: world.stage, fighting: 0, thinking: 0 });
      if (
        event.type === "bonus" &&
        (event.bonus === "feat" ? feats.has(event.name) : event.bonus === "outfoxed")
      )
        outwitting += event.points;
    }
    noteMoves(world, moved);
    const stretch = stretches.at(-1);
    if (!stretch || !isFighting(world)) return;
    stretch.fighting++;
    if (world.enemies.some((enemy) => showsThought(enemy, world.tick))) stretch.thinking++;
  });
  return { stretches, score, outwitting, moved };
}

const isFighting = ({ progress, enemies }: World): boolean =>
  (progress.phase === "waves" || progress.phase === "boss") && enemies.some((enemy) => onField(enemy));

function noteMoves(world: World, moved: Map<number, boolean>[]): void {
  for (const enemy of world.enemies) {
    if (!enemy.entered) continue;
    MINDS.forEach(({ kind, isMoving }, index) => {
      if (kind !== enemy.kind || moved[index]?.get(enemy.id)) return;
      moved[index]?.set(enemy.id, isSeen(enemy) && isMoving(enemy, world));
    });
  }
}

/** A mind's wave alone, with the guns of its stage and a plane that cannot be lost. */
export function startTrial({ wave, stage }: Mind, seed: number): World {
  const world = createWorld({ seed, level: "normal", adaptive: false, stage, scene: wave });
  Object.assign(world.player, { hp: 1000, maxHp: 1000, bombs: 0 });
  return world;
}

function tryWave(mind: Mind, seed: number, tip?: Tip): Trial {
  const world = startTrial(mind, seed);
  const pilot = humanPilot(SKILLS.regular, seed, tip);
  const met = new Set<number>();
  let present = 0;
  while (world.status === "playing" && world.tick < ticks(TRIAL_SECONDS)) {
    step(world, pilot(world));
    for (const enemy of world.enemies) {
      if (enemy.kind !== mind.kind || !onField(enemy)) continue;
      met.add(enemy.id);
      present++;
    }
  }
  return { seconds: perTick(present) / met.size, hits: world.player.hits };
}
