/** A value that changes by itself. `subscribe` gives back the way to unsubscribe. */
export interface Watched<T> {
  readonly value: T;
  subscribe(listener: () => void): () => void;
}

export function watched<T>(value: T): Watched<T> & { set(next: T): void } {
  const listeners = new Set<() => void>();
  return {
    get value(): T {
      return value;
    },
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    set(next: T): void {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
  };
}
