import { nameFonts } from "virtual:languages";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { languageName } from "../../app/languages.ts";
import { ENGLISH_CODE } from "../../i18n/choice.ts";
import { faceOf, LANGUAGES } from "../../i18n/download.ts";
import { t } from "../../i18n/index.ts";
import { language } from "../../i18n/language.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

const ENGLISH_WORD = "Language";

/** Someone who cannot read the page's language finds it by the globe, and by the English word. */
export function LanguageItem(): VNode {
  const { open } = useMenus();
  const { code } = language.value;
  const name = code === ENGLISH_CODE ? languageName(code) : `${languageName(code)} (${ENGLISH_WORD})`;
  return (
    <Item
      label={t("Language")}
      icon={<Glyph name="globe" />}
      detail={<span translate={false}>{name}</span>}
      onSelect={() => open(<LanguageList />)}
    />
  );
}

const NAME_FACES = nameFonts.map((font) => faceOf(font));

function LanguageList(): VNode {
  const { languages } = useApp();
  useLayoutEffect(() => {
    for (const face of NAME_FACES) document.fonts.add(face);
  }, []);
  return (
    <Screen title={t("Language")}>
      <Panel>
        <p>{t("The translations are model-translated, and not yet checked by a native speaker.")}</p>
      </Panel>
      {LANGUAGES.map(({ code, name }) => {
        const isShown = code === language.value.code;
        const isPending = code === languages.pending.value;
        return (
          <button
            key={code}
            type="button"
            class="row pick"
            lang={code}
            translate={false}
            aria-label={name}
            aria-pressed={isShown}
            aria-busy={isPending}
            data-first={isShown}
            onClick={() => languages.choose(code)}
          >
            <span class="row-text">{name}</span>
            <span class="pick-mark">{isShown ? <Glyph name="tick" /> : isPending && "…"}</span>
          </button>
        );
      })}
    </Screen>
  );
}
