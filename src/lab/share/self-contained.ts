/** A pack may name the kinds of the module of `serve --with`, which nobody else has. To be shared, it must carry them. */

import { msg } from "../../i18n/index.ts";
import { type Content, type EnemyKind, MessageError } from "../../sim/internal.ts";
import { buildPack, describeKind, type Pack, type PackEnemy, withKindsBrought } from "../../sim/tooling.ts";
import { contentWith } from "../editor/draft.ts";
import { kindsIn } from "../editor/wave-edits.ts";
import { causeOf } from "../format.ts";

/** Every kind that can appear when the pack is played. */
function kindsUsedBy(pack: Pack, base: Content): EnemyKind[] {
  const bundle = buildPack(pack, base);
  const names = [
    ...bundle.kinds.map(({ name }) => name),
    ...[...bundle.waves, ...bundle.stages.flatMap(({ waves }) => waves)].flatMap((wave) => [
      ...kindsIn(wave),
      ...wave.squadrons.flatMap(({ tows = [] }) => tows),
    ]),
    ...bundle.stages.map(({ boss }) => boss),
  ];
  return withKindsBrought(names, contentWith(bundle, base));
}

/** The pack with the module's kinds that it uses written into it. Throws a sentence for the player if one cannot be. */
export function selfContained(pack: Pack, moduleKinds: EnemyKind[], base: Content): Pack {
  const needed = kindsUsedBy(pack, base).filter((kind) => moduleKinds.includes(kind));
  if (needed.length === 0) return pack;
  const patterns = { ...pack.patterns };
  function describe(kind: EnemyKind): PackEnemy {
    try {
      return describeKind(kind, patterns);
    } catch {
      throw new MessageError(
        msg(
          "{enemy} runs your own code, which no link or file can hold. To share it, make a site with: {command}",
          { enemy: kind.title, command: "softkey-squadron build --with FILE --out DIR" },
        ),
      );
    }
  }
  const whole = { ...pack, enemies: [...(pack.enemies ?? []), ...needed.map(describe)], patterns };
  try {
    buildPack(JSON.parse(JSON.stringify(whole)));
  } catch (error) {
    throw new MessageError(
      msg("Your module's enemies do not fit in a pack: {fault}", { fault: causeOf(error) }),
    );
  }
  return whole;
}
