/** How each design really does against the player. */
import type { World } from "../../world.ts";
import { type Race, type Result, raceOf } from "../race.ts";
import { allowanceOf } from "./budget.ts";
import type { Design } from "./genes.ts";
import { kindNameOf } from "./kinds.ts";
import { feelPressure, HIT_PRESSURE, PRESSURE_TICKS } from "./pressure.ts";

/** For a wave that has just been launched with a squadron of each of these designs. */
export function noteSorties(world: World, designs: Design[]): void {
  const race = raceOf(world);
  const { armour } = allowanceOf(world);
  for (const design of designs) {
    const { id } = design;
    const name = kindNameOf(design, armour);
    // Two designs may be of one kind, so each takes the first such squad that is still free.
    const first = world.progress.arrivals.find(
      ({ kind, squad }) => kind === name && !(squad in race.builtTo),
    );
    if (first) race.builtTo[first.squad] = id;
    const result = race.results.find((each) => each.design === id);
    if (result) result.sorties++;
    else race.results.push({ design: id, sorties: 1, pressure: 0 });
  }
}

const resultFor = ({ results, builtTo }: Race, enemy: number): Result | undefined =>
  results.find(({ design }) => design === builtTo[enemy]);

function credit(race: Race, enemy: number, amount: number): void {
  const result = amount > 0 && resultFor(race, enemy);
  if (result) result.pressure += amount;
}

export function noteResults(world: World): void {
  const race = raceOf(world);
  if (world.player.struckBy && world.player.deathbombTicks === 1)
    credit(race, world.player.struckBy.id, HIT_PRESSURE);
  if (world.tick % PRESSURE_TICKS !== 0) return;
  for (const { id, squad } of world.enemies) {
    const design = race.builtTo[squad];
    if (design !== undefined) race.builtTo[id] = design;
  }
  if (world.player.respawnTicks === 0) feelPressure(world, (amount, enemy) => credit(race, enemy, amount));
}
