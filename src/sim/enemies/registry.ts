/** A world names kinds and never holds them, so that it stays plain data. This is where the names are looked up. */
import type { EnemyKind } from "./kind.ts";

const kinds = new Map<string, EnemyKind>();

export function register(kind: EnemyKind): void {
  kinds.set(kind.name, kind);
}

export const kindNames = (): string[] => [...kinds.keys()];

export function kindOf(name: string): EnemyKind {
  const kind = kinds.get(name);
  if (!kind) throw new RangeError(`Unknown enemy "${name}"; expected one of ${kindNames().join(", ")}`);
  return kind;
}
