/** A pilot spares Vixen as often as it shoots her down. Its seed says which. */
import { choiceIn, createRng, type Point, pick, type World } from "../sim/internal.ts";

export function chosenRing(world: World, seed: number): Point | undefined {
  const choice = choiceIn(world);
  return choice && pick(createRng(seed, choice.rings.length), choice.rings);
}
