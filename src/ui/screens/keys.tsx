import type { VNode } from "preact";
import { rebind } from "../../input/keys.ts";
import { ACTIONS, type Action, DEFAULT_SETTINGS } from "../../save/settings.ts";
import { useSetting } from "../context.ts";
import { KeyCaps } from "../flight/legend.tsx";
import { capitalise } from "../format.ts";
import { useMenus } from "../kit/menus.tsx";
import { useRawKeys } from "../kit/raw-keys.ts";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function Keys(): VNode {
  const { open } = useMenus();
  const keys = useSetting("keys");
  return (
    <Screen title="Keys">
      {ACTIONS.map((action) => (
        <Item
          key={action}
          label={capitalise(action)}
          aside={<KeyCaps codes={keys.value[action]} />}
          onSelect={() => open(<PressAKey action={action} />)}
        />
      ))}
      <Item label="Reset keys" onSelect={() => keys.onChange(DEFAULT_SETTINGS.keys)} />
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
    <Screen title="Keys">
      <Panel title={`Press a key for ${capitalise(action)}`}>
        <p>Escape leaves it as it is.</p>
        <p>Take care with Ctrl: the browser keeps Ctrl+W, which closes the game.</p>
      </Panel>
    </Screen>
  );
}
