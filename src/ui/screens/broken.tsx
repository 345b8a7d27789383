import type { VNode } from "preact";
import { applyUpdate } from "../../app/device.ts";
import type { AppState } from "../../app/state.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Backup } from "./backup.tsx";

export function Broken({ failure }: Pick<AppState, "failure">): VNode {
  const app = useApp();
  const { open } = useMenus();
  return (
    // Translators: The title when the game cannot run, as a plane is kept on the ground.
    <Screen title={t(msgIn("the game cannot run", "Grounded"))}>
      {failure === "noWebGl" ? (
        <Panel title={t("No WebGL")}>
          <p>
            {t("The game draws with WebGL, and this browser has none, has lost it, or has it switched off.")}
          </p>
          <p>
            {t("Restart the browser, turn on its hardware acceleration, or try another. Your save is safe.")}
          </p>
        </Panel>
      ) : !window.AudioContext ? (
        <Panel title={t("No Web Audio")}>
          <p>{t("The game cannot start without Web Audio, and this browser has it switched off.")}</p>
          <p>{t("Switch it on, or try another browser. Your save is safe.")}</p>
        </Panel>
      ) : (
        <Panel title={t("Something went wrong")}>
          <p>{t("The game has met a fault and stopped. Your scores and settings are safe.")}</p>
          <p>{t("After a restart, Continue picks up your run from the start of the wave.")}</p>
        </Panel>
      )}
      {/* A newer release, if one is waiting, may be the cure. */}
      <Item label={t(msgIn("reload the page", "Restart"))} first onSelect={() => applyUpdate(app)} />
      <Item
        label={t("Your save")}
        detail={t("Export it, to play somewhere else")}
        onSelect={() => open(<Backup />)}
      />
    </Screen>
  );
}
