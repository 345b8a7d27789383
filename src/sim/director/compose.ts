/** Makes a Daily's wave from the campaign's squadrons, up to a budget. */

import { atSkill } from "../ai/parameter.ts";
import { isBoss, isGrounded } from "../enemies/roles.ts";
import { LANES } from "../field.ts";
import { contentIn, kindIn, stageNumbered } from "../game-content.ts";
import { pick, type Rng } from "../math/random.ts";
import { collectFitted } from "../player/equipment.ts";
import { comesAt, type Squadron, type Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import { lineupThreat } from "./lineup.ts";

/** A wave's budget, in the points that its enemies are worth: a base, and more for each stage and wave before it. */
const BASE_BUDGET = [1300, 2300] as const;
const BUDGET_A_STAGE = 495;
const BUDGET_A_WAVE = 55;
/** No gap in a Daily's wave can be hurried through, so it has more in it than a campaign's. */
const BUDGET_SCALE = 1.3;
/** Its squadrons come over this long, and its supplies this far in. */
export const WAVE_SECONDS = 11.5;
const SUPPLY_SECONDS = 3.5;

const costOf = ({ enemy, count = 1 }: Squadron, world: World): number => kindIn(world, enemy).points * count;

export const budgetOf = (world: World): number =>
  (atSkill(BASE_BUDGET, lineupThreat(world)) +
    (BUDGET_A_STAGE * (world.stage - 1) + BUDGET_A_WAVE * world.progress.wave)) *
  BUDGET_SCALE;

/** Aircraft from up to one stage ahead, and the ground units that belong to this landscape. */
function candidateSquadrons(world: World): Squadron[] {
  const { stage } = world;
  const threat = lineupThreat(world);
  const content = contentIn(world);
  return content.stages.slice(0, stage + 1).flatMap((source) =>
    source.waves
      // What stands on a landmark makes no sense without it.
      .flatMap(({ place, squadrons }) =>
        squadrons.filter(({ enemy }) => !place?.landmark || !isGrounded(kindIn(world, enemy))),
      )
      .filter((squadron) => {
        const kind = kindIn(world, squadron.enemy);
        const fits = !isGrounded(kind) || source === stageNumbered(content, stage);
        return fits && !isBoss(kind) && kind.role !== "scenery" && comesAt(squadron, world.level, threat);
      }),
  );
}

export function composeWave(world: World, rng: Rng): Wave {
  const { wave } = world.progress;
  const budget = budgetOf(world);
  const candidates = candidateSquadrons(world);
  const squadrons: Squadron[] = [];
  for (let spent = 0; spent < budget; ) {
    const { cargo: _, lane = 4, ...squadron } = pick(rng, candidates);
    // Squadrons come left and right by turns, and a costly one is given longer before the next.
    const left = Math.min(lane, LANES + 1 - lane);
    const at = (WAVE_SECONDS * spent) / budget;
    squadrons.push({ ...squadron, at, lane: squadrons.length % 2 ? LANES + 1 - left : left });
    spent += costOf(squadron, world);
  }
  if (wave % 3 === 0) squadrons.push({ at: SUPPLY_SECONDS, enemy: contentIn(world).supplier });
  const lane = wave % 2 ? 6 : 2;
  squadrons.push(...collectFitted(world, (equipment, memory) => equipment.joiners?.(world, memory, lane)));
  return { name: `daily-${world.stage}-${wave + 1}`, squadrons };
}
