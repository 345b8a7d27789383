/** The field guide's page of the upgrades and combinations that have been found. */

import type { VNode } from "preact";
import { picksToNextDeck, upgradesOpen } from "../../career/arms-race.ts";
import { combinationId, upgradeId } from "../../career/met.ts";
import { outOf } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import {
  COMBINATION_RULES,
  COMBINATIONS,
  type Message,
  UPGRADE_RULES,
  UPGRADES,
  type Upgrade,
} from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph, TextGlyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function UpgradesItem({ detail }: { detail?: string }): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={t("Upgrades")}
      icon={<Glyph name="salvage" />}
      detail={detail}
      onSelect={() => open(<Upgrades />)}
    />
  );
}

function Upgrades(): VNode {
  const { save } = useApp().store;
  const found = UPGRADES.filter((name) => save.met.includes(upgradeId(name)));
  const made = COMBINATIONS.filter((name) => save.met.includes(combinationId(name)));
  const picks = picksToNextDeck(save);
  const titleOf = (name: Upgrade): string => t(UPGRADE_RULES[name].title);
  // One part of each, if that has been found, is enough to set a player looking for the rest.
  const hints = COMBINATIONS.filter((name) => !made.includes(name)).flatMap((name) => {
    const { needs } = COMBINATION_RULES[name];
    const known = needs.findIndex((part) => found.includes(part));
    return known < 0 ? [] : needs.map((part, index) => (index === known ? titleOf(part) : "?")).join(" + ");
  });
  return (
    <Screen title={t("Upgrades")}>
      <Panel>
        <Facts
          facts={[
            [t("Upgrades found"), outOf(found.length, UPGRADES.length)],
            [t("Combinations made"), outOf(made.length, COMBINATIONS.length)],
            [t("In the draft"), upgradesOpen(save).length],
          ]}
        />
        {picks && <small>{t("Picks until more join the draft: {picks}.", { picks })}</small>}
      </Panel>
      {made.map((name) => (
        <Entry
          key={name}
          {...COMBINATION_RULES[name]}
          recipe={COMBINATION_RULES[name].needs.map(titleOf).join(" + ")}
        />
      ))}
      {found.map((name) => (
        <Entry key={name} {...UPGRADE_RULES[name]} />
      ))}
      {hints.length > 0 && (
        <Panel title={t("Still to combine")}>
          {hints.map((hint, index) => (
            <small key={index}>{hint}</small>
          ))}
        </Panel>
      )}
    </Screen>
  );
}

const Entry = ({
  icon,
  title,
  summary,
  recipe,
}: {
  icon: string;
  title: Message;
  summary: Message;
  recipe?: string;
}): VNode => (
  <Panel>
    <p class={recipe ? "illustrated find combination" : "illustrated find"}>
      <TextGlyph art={icon} />
      <span>
        <b>{t(title)}</b> {t(summary)}
        <small>{recipe}</small>
      </span>
    </p>
  </Panel>
);
