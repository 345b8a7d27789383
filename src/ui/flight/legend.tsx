import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { ACTION_NAMES, keyName } from "../../input/keys.ts";
import { ACTIONS } from "../../save/settings.ts";
import { useApp } from "../context.ts";
import { Facts } from "../kit/rows.tsx";

export const KeyCaps = ({ codes }: { codes: string[] }): VNode => <Caps names={codes.map(keyName)} />;

export function Caps({ names }: { names: string[] }): VNode {
  return (
    <span class="key-caps" translate={false}>
      {[...new Set(names)].map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

/** The keys, beside the field on a desktop. */
export function Legend(): VNode {
  const { keys } = useApp().store.settings;
  return (
    <aside class="legend" aria-label={t("Keys")}>
      <div class="panel">
        <h2>{t("Keys")}</h2>
        <Facts
          facts={ACTIONS.map((action) => [
            t(ACTION_NAMES[action]),
            <KeyCaps key={action} codes={keys[action]} />,
          ])}
        />
        <p>{t("Or drag with the mouse, and bomb with its right button. A gamepad works too.")}</p>
      </div>
    </aside>
  );
}
