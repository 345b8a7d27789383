import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { MODULE_RULES, MODULE_SLOTS, MODULES, type Module } from "../../sim/internal.ts";
import { useSetting } from "../context.ts";
import { TextGlyph } from "../kit/glyph.tsx";
import { Screen } from "../kit/screen.tsx";
import { Pick } from "./pick.tsx";
import { Specs } from "./specs.tsx";
import { useShow } from "./use-show.ts";

export function Modules(): VNode {
  const plane = useSetting("plane").value;
  const { value: modules, onChange } = useSetting("modules");
  const [shown, setShown] = useState(MODULES.find((module) => modules.includes(module)) ?? MODULES[0]);
  useShow(plane, shown);

  /** With every slot full, a module takes the place of the one that was fitted first. */
  const toggle = (module: Module): void =>
    onChange(
      modules.includes(module)
        ? modules.filter((other) => other !== module)
        : [...modules, module].slice(-MODULE_SLOTS),
    );

  return (
    <Screen
      title={t("Modules")}
      footnote={t("{part} of {whole} fitted", { part: modules.length, whole: MODULE_SLOTS })}
    >
      <div class="loadout">
        <Specs plane={plane} modules={modules} />
      </div>
      {MODULES.map((module) => (
        <Pick
          key={module}
          kind="module"
          name={module}
          label={t(MODULE_RULES[module].title)}
          detail={t(MODULE_RULES[module].summary)}
          icon={<TextGlyph art={MODULE_RULES[module].icon} />}
          chosen={modules.includes(module)}
          onChoose={() => toggle(module)}
          onHighlight={() => setShown(module)}
        />
      ))}
    </Screen>
  );
}
