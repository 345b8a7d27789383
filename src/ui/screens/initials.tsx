import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sign } from "../../app/run-storage.ts";
import { t } from "../../i18n/index.ts";
import { isShortcut, letterOf } from "../../input/keys.ts";
import type { Score } from "../../save/save.ts";
import { INITIALS_LENGTH } from "../../save/settings.ts";
import { range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { highlight } from "../kit/focus.ts";
import { useMenus } from "../kit/menus.tsx";
import { useRawKeys } from "../kit/raw-keys.ts";
import { Item } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ.-"];

export function Initials({ entry }: { entry: Score }): VNode {
  const { store } = useApp();
  const { close } = useMenus();
  const last = store.settings.initials;
  const [edited, setEdited] = useState<string>();
  // Show the previous initials until the first letter is chosen, which replaces them.
  const shown = edited ?? last;
  const typed = edited ?? "";

  function type(letter: string): void {
    const next = (typed + letter).slice(0, INITIALS_LENGTH);
    setEdited(next);
    if (next.length === INITIALS_LENGTH) highlight();
  }
  const erase = (): void => setEdited(shown.slice(0, -1));

  // On a keyboard, letters type here rather than steer the highlight.
  useRawKeys((event) => {
    const letter = letterOf(event);
    if (isShortcut(event, []) || !(LETTERS.includes(letter) || event.key === "Backspace")) return;
    event.preventDefault();
    if (event.key === "Backspace") erase();
    else type(letter);
  });

  function done(): void {
    sign(store, entry, shown || last);
    close();
  }

  return (
    <Screen title={t("Your initials")} onBack={done}>
      <div class="with-extra">
        <output class="initials" aria-label={t("Initials")} translate={false}>
          {range(INITIALS_LENGTH).map((place) => (
            <span key={place} data-next={place === typed.length}>
              {shown[place]}
            </span>
          ))}
        </output>
        <Item label={t("Done")} first onSelect={done} />
      </div>
      <div class="letters">
        {LETTERS.map((letter) => (
          <Item key={letter} label={letter} verbatim onSelect={() => type(letter)} />
        ))}
        {/* Translators: At most 7 letters. */}
        <Item label={t("Erase")} onSelect={erase} />
      </div>
    </Screen>
  );
}
