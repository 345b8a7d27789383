import { SECTIONS } from "./sections.ts";

export interface Job {
  seed: number;
  names: string[];
}

// One worker measures all of a seed's sections, so that they can share its runs.
process.on("message", ({ seed, names }: Job) => {
  const chosen = SECTIONS.filter(({ name }) => names.includes(name));
  process.send?.(Object.fromEntries(chosen.map(({ name, measure }) => [name, measure(seed)])));
});
