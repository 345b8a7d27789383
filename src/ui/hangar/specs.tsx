import type { VNode } from "preact";
import { type Loadout, PLANE_RULES, specsOf } from "../../sim/internal.ts";
import { capitalise, percent } from "../format.ts";
import { Facts } from "../kit/rows.tsx";
import { Sprites } from "../kit/sprite.tsx";

/** What a plane comes to with its modules fitted. */
export function Specs(loadout: Loadout): VNode {
  const { hp, unpaidHearts, bombs, firepower } = specsOf(loadout);
  return (
    <>
      <Facts
        facts={[
          ["Armour", <Sprites key="hp" name="icon-heart" count={hp} />],
          ["Bombs", bombs > 0 ? <Sprites key="bombs" name="icon-bomb" count={bombs} /> : "None"],
          [capitalise(PLANE_RULES[loadout.plane].weapon), percent(firepower)],
        ]}
      />
      {unpaidHearts > 0 && <p class="lock">With no heart to spare, the guns pay instead.</p>}
    </>
  );
}
