/** A few words for writing waves. They only make the plain data of wave.ts. */
import type { Squadron, Wave } from "./wave.ts";

type Group = Omit<Squadron, "at">;
type Formation = Omit<Group, "formation"> & { count: number };

export const wave = (name: string, squadrons: (Squadron | Squadron[])[]): Wave => ({
  name,
  squadrons: squadrons.flat(),
});

/** Groups that arrive this many seconds into the wave. */
export const at = (seconds: number, ...groups: Group[]): Squadron[] =>
  groups.map((group) => ({ at: seconds, ...group }));

export const single = (group: Omit<Group, "count" | "formation">): Group => group;
export const line = (group: Formation): Group => ({ ...group, formation: "line" });
export const vee = (group: Formation): Group => ({ ...group, formation: "vee" });
export const column = (group: Formation): Group => ({ ...group, formation: "column" });
export const pincer = (group: Formation): Group => ({ ...group, formation: "pincer" });

/** Variants: the group comes only from this threat up, or only under it. */
export const above = (threat: number, group: Group): Group => ({ ...group, minThreat: threat });
export const below = (threat: number, group: Group): Group => ({ ...group, maxThreat: threat });
