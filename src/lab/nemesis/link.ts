/** A nemesis as a link that fits a chat message. */
import { MAX_LINK_LENGTH } from "../../replay/challenge.ts";
import type { Pack } from "../../sim/tooling.ts";
import { withoutWave } from "../editor/pack-edits.ts";
import { linkTo } from "../share/pack-io.ts";

/** The furthest forebears are left out until it fits. Those that its stage flies never are, so the fight is the same. */
export async function nemesisLink(pack: Pack, href: string): Promise<string> {
  const link = await linkTo("nemesis", pack, href);
  const furthest = pack.waves?.at(-1);
  if (link.length <= MAX_LINK_LENGTH || !furthest || pack.stages?.[0]?.waves.includes(furthest.name))
    return link;
  const enemies = pack.enemies?.filter(({ name }) => name !== furthest.squadrons[0]?.enemy);
  return nemesisLink({ ...withoutWave(pack, furthest), enemies }, href);
}
