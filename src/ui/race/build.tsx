import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { COMBINATION_RULES, combinationsOf, UPGRADE_RULES, type Upgrade } from "../../sim/internal.ts";
import { TextGlyph } from "../kit/glyph.tsx";

/** A run's combinations, and then its upgrades in the order that it took them. A `brief` one gives the upgrades no titles. */
export function Build({ upgrades, brief }: { upgrades: Upgrade[]; brief?: boolean }): VNode {
  return (
    <ul class="build" aria-label={t("Your build")} data-brief={brief}>
      {combinationsOf(upgrades).map((name) => (
        <li key={name} class="combination">
          <TextGlyph art={COMBINATION_RULES[name].icon} />
          {t(COMBINATION_RULES[name].title)}
        </li>
      ))}
      {[...new Set(upgrades)].map((name) => {
        const { icon, title } = UPGRADE_RULES[name];
        const count = upgrades.filter((each) => each === name).length;
        return (
          <li key={name} aria-label={brief ? t(title) : undefined}>
            <TextGlyph art={icon} />
            {!brief && t(title)}
            {/* Translators: How many times an upgrade was taken, as in "x2". */}
            {count > 1 && <b>{t("x{times}", { times: count })}</b>}
          </li>
        );
      })}
    </ul>
  );
}
