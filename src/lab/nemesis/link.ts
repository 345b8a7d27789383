/** A nemesis as a link that fits a chat message. */
import { MAX_LINK_LENGTH } from "../../replay/challenge.ts";
import type { Pack } from "../../sim/tooling.ts";
import { withoutWave } from "../editor/pack-edits.ts";
import { linkTo } from "../share/pack-io.ts";

/** Its furthest forebear goes, unless the stage flies it, and then the advice on beating each. The fight stays the same. */
function shortened(pack: Pack): Pack | undefined {
  const { enemies = [], waves, stages } = pack;
  const furthest = waves?.at(-1);
  if (furthest && !stages?.[0]?.waves.includes(furthest.name)) {
    const others = enemies.filter(({ name }) => name !== furthest.squadrons[0]?.enemy);
    return { ...withoutWave(pack, furthest), enemies: others };
  }
  if (!enemies.some(({ beat }) => beat)) return undefined;
  return { ...pack, enemies: enemies.map(({ beat: _, ...rest }) => rest) };
}

/** One that can be made no shorter still opens. */
export async function nemesisLink(pack: Pack, href: string): Promise<string> {
  const link = await linkTo("nemesis", pack, href);
  const shorter = link.length > MAX_LINK_LENGTH && shortened(pack);
  return shorter ? nemesisLink(shorter, href) : link;
}
