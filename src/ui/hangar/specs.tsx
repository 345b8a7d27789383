import type { VNode } from "preact";
import { percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { WEAPON_NAMES } from "../../i18n/names.ts";
import { type Loadout, PLANE_RULES, specsOf } from "../../sim/internal.ts";
import { Facts } from "../kit/rows.tsx";
import { Sprites } from "../kit/sprite.tsx";

/** What a plane comes to with its modules fitted. */
export function Specs(loadout: Loadout): VNode {
  const { hp, unpaidHearts, bombs, firepower } = specsOf(loadout);
  return (
    <>
      <Facts
        facts={[
          [t("Armour"), <Sprites key="hp" name="icon-heart" count={hp} />],
          [
            t("Bombs"),
            bombs > 0 ? <Sprites key="bombs" name="icon-bomb" count={bombs} /> : t(msgIn("no bombs", "None")),
          ],
          [t(WEAPON_NAMES[PLANE_RULES[loadout.plane].weapon]), percent(firepower)],
        ]}
      />
      {unpaidHearts > 0 && <p class="lock">{t("With no heart to spare, the guns pay instead.")}</p>}
    </>
  );
}
