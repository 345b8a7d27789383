/** A world tells kinds apart by name, so placed kinds that share one are given names of their own for the flight. */
import type { EnemyKind } from "../sim/internal.ts";
import { isKind } from "../sim/tooling.ts";
import type { Placement } from "./subject.ts";

export interface PlacedKinds {
  /** The kinds to add to the game. The second to be called `wasp` is `wasp#2` here. */
  kinds: EnemyKind[];
  nameInWorld(kind: Placement["kind"]): string;
  /** The name that its author gave a kind. */
  givenName(nameInWorld: string): string;
}

export function placedKindsOf(placements: Placement[]): PlacedKinds {
  const given = [...new Set(placements.map(({ kind }) => kind).filter(isKind))];
  function nameInWorld(kind: Placement["kind"]): string {
    if (!isKind(kind)) return kind;
    const place = given.filter(({ name }) => name === kind.name).indexOf(kind);
    return place === 0 ? kind.name : `${kind.name}#${place + 1}`;
  }
  const givenNames = new Map(given.map((kind) => [nameInWorld(kind), kind.name]));
  return {
    kinds: given.map((kind) => ({ ...kind, name: nameInWorld(kind) })),
    nameInWorld,
    givenName: (name) => givenNames.get(name) ?? name,
  };
}
