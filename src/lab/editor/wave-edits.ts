/** Changes to a wave. Each gives a new wave, so the old one can be kept for Undo. */

import type { EnemyKind, Squadron, Wave } from "../../sim/internal.ts";
import { canChase, canHold, fliesPaths } from "../../sim/tooling.ts";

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

/** Makes a formation another kind, and drops what only suited the old one. */
export const withKind = (wave: Wave, index: number, kind: EnemyKind): Wave =>
  withChange(wave, index, {
    enemy: kind.name,
    tune: tuneOf(wave, kind.name),
    ...(kind.role !== "fodder" && { count: 1 }),
    ...(!canChase(kind) && { chasers: undefined, chaserShare: undefined }),
    ...(!fliesPaths(kind) && { path: undefined, via: undefined }),
    ...(!canHold(kind) && NO_HOLD),
    ...(kind.layer !== "air" && { fromSide: undefined, behind: undefined }),
  });

export const NO_HOLD = { hold: undefined, slots: undefined, dives: undefined };

export function withChange(wave: Wave, index: number, change: Partial<Squadron>): Wave {
  const squadron = wave.squadrons[index] as Squadron;
  const displaced = {
    ...(change.behind && { fromSide: undefined }),
    ...(change.fromSide && { behind: undefined }),
    // A list has one slot for each plane, so another count falls back to a row.
    ...(change.count !== undefined && Array.isArray(squadron.slots) && { slots: squadron.slots[0]?.[1] }),
  };
  return {
    ...wave,
    squadrons: wave.squadrons.with(index, changed(squadron, { ...displaced, ...change })),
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
