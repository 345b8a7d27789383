import { STAGES } from "../content/index.ts";
import { showcase } from "../content/showcase.ts";
import type { Stage } from "../stage.ts";
import type { Bundle } from "./build.ts";

/** A bundle's stages. If it has none, its waves make one, or else its enemies in turn. It is empty if it has no content. */
export function stagesOf({ kinds, waves, stages }: Bundle): Stage[] {
  if (stages.length > 0) return stages;
  const { landscape, boss: firstBoss } = STAGES[0] as Stage;
  const boss = kinds.find(({ role }) => role === "boss")?.name;
  const others = kinds.filter(({ role }) => role !== "boss" && role !== "part");
  const flown = waves.length > 0 ? waves : others.map(({ name }) => showcase(name));
  const name = flown[0]?.name ?? boss;
  if (!name) return [];
  const title = name.replace(/^./u, (first) => first.toUpperCase());
  return [{ title, briefing: "", landscape, waves: flown, boss: boss ?? firstBoss }];
}
