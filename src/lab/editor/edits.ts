/** Changes to a wave. Each gives a new wave, so the old one can be kept for Undo. */

import { kindOf, type Squadron, type Wave } from "../../sim/internal.ts";
import { canHold, nodesOf } from "../../sim/tooling.ts";

export const hasBehaviour = (enemy: string, behaviour: string): boolean =>
  nodesOf(kindOf(enemy).mind).some(({ name }) => name === behaviour);

export const kindsIn = ({ squadrons }: Wave): string[] => [...new Set(squadrons.map(({ enemy }) => enemy))];

export const tuneOf = ({ squadrons }: Wave, kind: string): Squadron["tune"] =>
  squadrons.find(({ enemy }) => enemy === kind)?.tune;

/** An undefined field is left out, as it would be from a file. */
const changed = (squadron: Squadron, change: Partial<Squadron>): Squadron =>
  JSON.parse(JSON.stringify({ ...squadron, ...change }));

export const withSquadron = (wave: Wave, squadron: Squadron): Wave => ({
  ...wave,
  squadrons: [...wave.squadrons, changed(squadron, { tune: tuneOf(wave, squadron.enemy) })],
});

export const withoutSquadron = (wave: Wave, index: number): Wave => ({
  ...wave,
  squadrons: wave.squadrons.toSpliced(index, 1),
});

export function withChange(wave: Wave, index: number, change: Partial<Squadron>): Wave {
  const squadron = wave.squadrons[index] as Squadron;
  const { enemy = squadron.enemy } = change;
  const kindChange = enemy !== squadron.enemy && {
    // Drop the old kind's tuning, and its chaser marks if the new kind cannot chase.
    tune: tuneOf(wave, enemy),
    ...(!hasBehaviour(enemy, "flaggedChase") && { chasers: undefined, chaserShare: undefined }),
    // Likewise a slot that it cannot hold, and a side that it cannot come from.
    ...(!canHold(kindOf(enemy)) && { hold: undefined, slots: undefined, dives: undefined }),
    ...(kindOf(enemy).layer !== "air" && { fromSide: undefined }),
  };
  const displaced = {
    ...(change.behind && { fromSide: undefined }),
    // A list has one slot for each plane, so another count falls back to a row.
    ...(change.count !== undefined && Array.isArray(squadron.slots) && { slots: squadron.slots[0]?.[1] }),
  };
  return {
    ...wave,
    squadrons: wave.squadrons.with(index, changed(squadron, { ...change, ...displaced, ...kindChange })),
  };
}

/** Sets one parameter for every formation of a kind. With no `setting`, resets them all. */
export const withTune = (wave: Wave, kind: string, setting?: [name: string, value: number]): Wave => ({
  ...wave,
  squadrons: wave.squadrons.map((squadron) =>
    squadron.enemy === kind
      ? changed(squadron, { tune: setting && { ...squadron.tune, [setting[0]]: setting[1] } })
      : squadron,
  ),
});
