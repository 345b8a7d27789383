import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { Sprite } from "./sprite.tsx";

// Translators: The game's name. Keep it as it is.
export function Logo(): VNode {
  return (
    <div class="logo" role="img" aria-label={t("Softkey Squadron")}>
      <Sprite name="logo" />
    </div>
  );
}
