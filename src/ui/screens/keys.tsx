import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { ACTION_NAMES, rebind } from "../../input/keys.ts";
import { ACTIONS, type Action, DEFAULT_SETTINGS } from "../../save/settings.ts";
import { useSetting } from "../context.ts";
import { KeyCaps } from "../flight/legend.tsx";
import { useMenus } from "../kit/menus.tsx";
import { useRawKeys } from "../kit/raw-keys.ts";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function Keys(): VNode {
  const { open } = useMenus();
  const keys = useSetting("keys");
  return (
    <Screen title={t("Keys")}>
      {ACTIONS.map((action) => (
        <Item
          key={action}
          label={t(ACTION_NAMES[action])}
          aside={<KeyCaps codes={keys.value[action]} />}
          onSelect={() => open(<PressAKey action={action} />)}
        />
      ))}
      <Item label={t("Reset keys")} onSelect={() => keys.onChange(DEFAULT_SETTINGS.keys)} />
    </Screen>
  );
}

function PressAKey({ action }: { action: Action }): VNode {
  const { close } = useMenus();
  const keys = useSetting("keys");
  useRawKeys((event) => {
    if (event.code === "Escape") return;
    event.preventDefault();
    if (event.repeat || !event.code) return;
    keys.onChange(rebind(keys.value, action, event.code));
    close();
  });
  return (
    <Screen title={t("Keys")}>
      <Panel title={t("Press a key for {action}", { action: t(ACTION_NAMES[action]) })}>
        <p>{t("Escape leaves it as it is.")}</p>
        <p>{t("Take care with Ctrl: the browser keeps Ctrl+W, which closes the game.")}</p>
      </Panel>
    </Screen>
  );
}
