import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { buttonName } from "../../input/gamepad.ts";
import { ACTION_NAMES, rebind } from "../../input/keys.ts";
import { ACTIONS, type Action, DEFAULT_SETTINGS } from "../../save/settings.ts";
import { useApp, useSetting } from "../context.ts";
import { Caps } from "../flight/legend.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function GamepadButtons(): VNode {
  const { open } = useMenus();
  const buttons = useSetting("buttons");
  return (
    <Screen title={t("Gamepad")}>
      {ACTIONS.map((action) => (
        <Item
          key={action}
          label={t(ACTION_NAMES[action])}
          aside={<Caps names={buttons.value[action].map(buttonName)} />}
          onSelect={() => open(<PressAButton action={action} />)}
        />
      ))}
      <Item label={t("Reset buttons")} onSelect={() => buttons.onChange(DEFAULT_SETTINGS.buttons)} />
    </Screen>
  );
}

function PressAButton({ action }: { action: Action }): VNode {
  const { controls } = useApp();
  const { close } = useMenus();
  const buttons = useSetting("buttons");
  useLayoutEffect(
    () =>
      controls.captureButton((button) => {
        if (button !== undefined) buttons.onChange(rebind(buttons.value, action, button));
        close();
      }),
    [buttons.value],
  );
  return (
    <Screen title={t("Gamepad")}>
      <Panel title={t("Press a button for {action}", { action: t(ACTION_NAMES[action]) })}>
        <p>{t("Push the stick to leave it as it is.")}</p>
        <p>{t("The stick always steers, and A and B always work the menus.")}</p>
      </Panel>
    </Screen>
  );
}
