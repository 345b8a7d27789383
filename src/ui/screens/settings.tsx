import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isCalm } from "../../app/device.ts";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { isIos } from "../../platform/ios.ts";
import { DIMMEST, FILTERS, SCHEMES, type Settings } from "../../save/settings.ts";
import type { Message } from "../../sim/internal.ts";
import { useApp, useSetting } from "../context.ts";
import { Bar } from "../kit/bar.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Panel, Toggle } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Backup } from "./backup.tsx";
import { GamepadButtons } from "./gamepad.tsx";
import { Keys } from "./keys.tsx";
import { LanguageItem } from "./languages.tsx";

const FILTER_NAMES: Record<Settings["filter"], Message> = {
  clean: msgIn("a screen filter", "Clean"),
  lcd: msgIn("a screen filter", "Colour LCD"),
  green: msgIn("a screen filter", "Green"),
};

const SCHEME_NAMES: Record<Settings["scheme"], Message> = {
  drag: msgIn("a way to steer", "Drag"),
  keypad: msg("Keypad"),
};

export function SettingsMenu(): VNode {
  const { open } = useMenus();
  const pages = [
    [t("Sound"), "note", t("Music, effects, vibration"), <Sound key="sound" />],
    [t("Controls"), "phone", t("Drag or keypad, keys, gamepad"), <Controls key="controls" />],
    [
      t(msgIn("display settings", "Picture")),
      "eye",
      t("Filter, contrast, flashes"),
      <Picture key="picture" />,
    ],
    [t("Assists"), "graph", t("Game speed, adaptation"), <Assists key="assists" />],
    [t("Your save"), "disk", t("Export and import"), <Backup key="backup" />],
  ] as const;
  return (
    <Screen title={t("Settings")}>
      {pages.map(([label, glyph, detail, page]) => (
        <Item
          key={glyph}
          label={label}
          icon={<Glyph name={glyph} />}
          detail={detail}
          onSelect={() => open(page)}
        />
      ))}
      <LanguageItem />
    </Screen>
  );
}

/** A limit of iOS that the game cannot lift, shown only there. */
const IosNote = ({ children }: { children: string }): VNode | false =>
  isIos() && (
    <Panel>
      <p>{children}</p>
    </Panel>
  );

function Sound(): VNode {
  const { state } = useApp();
  useEffect(() => {
    state.change({ listening: true });
    return () => state.change({ listening: false });
  }, []);
  return (
    <Screen title={t("Sound")}>
      <Bar
        label={t("Music")}
        hint={t("The tunes of the title, stages and bosses.")}
        min={0}
        max={1}
        {...useSetting("music")}
      />
      <Bar
        label={t("Effects")}
        hint={t("Guns, explosions and these menus.")}
        min={0}
        max={1}
        {...useSetting("effects")}
      />
      <Toggle
        label={t("Vibration")}
        hint={t("On hits and bombs, where the phone can.")}
        {...useSetting("vibration")}
      />
      <IosNote>{t("No sound? Silent mode mutes the game, so check the switch.")}</IosNote>
    </Screen>
  );
}

function Controls(): VNode {
  const { open } = useMenus();
  return (
    <Screen title={t("Controls")}>
      <Choice
        label={t("Steering")}
        hint={t("Drag anywhere, or use a 3×3 phone keypad.")}
        options={SCHEMES}
        name={(scheme) => t(SCHEME_NAMES[scheme])}
        {...useSetting("scheme")}
      />
      <Bar
        label={t("Sensitivity")}
        hint={t("At 100% a drag moves the plane as far as your finger.")}
        min={1}
        max={2}
        {...useSetting("sensitivity")}
      />
      <Toggle label={t("Left-handed")} hint={t("Swaps the two softkeys.")} {...useSetting("leftHanded")} />
      <Toggle
        // Translators: When the finger lifts.
        label={t("Pause on lift")}
        hint={t("Pauses when a drag ends. It does not apply to the keypad.")}
        {...useSetting("pauseOnLift")}
      />
      <Item
        label={t("Keys")}
        hint={t("Choose the keyboard's keys.")}
        aside={<Glyph name="right" />}
        onSelect={() => open(<Keys />)}
      />
      <Item
        label={t("Gamepad")}
        hint={t("Choose a gamepad's buttons.")}
        aside={<Glyph name="right" />}
        onSelect={() => open(<GamepadButtons />)}
      />
    </Screen>
  );
}

function Picture(): VNode {
  const { settings } = useApp().store.save;
  return (
    <Screen title={t(msgIn("display settings", "Picture"))}>
      <Choice
        label={t("Filter")}
        hint={t("The screen of today, 2007 or 1999.")}
        options={FILTERS}
        name={(filter) => t(FILTER_NAMES[filter])}
        {...useSetting("filter")}
      />
      <Toggle
        label={t("Bold bullets")}
        hint={t("Enemy fire in high contrast.")}
        {...useSetting("highContrast")}
      />
      <Bar
        label={t("Your shots")}
        hint={t("Dim them to see through your own fire.")}
        min={DIMMEST}
        max={1}
        {...useSetting("shotBrightness")}
      />
      <Bar
        // Translators: The brightness of the land below.
        label={t("Ground")}
        hint={t("Dim it to make all that flies stand out.")}
        min={DIMMEST}
        max={1}
        {...useSetting("groundBrightness")}
      />
      <Toggle
        label={t("Large text")}
        hint={t("Captions and the radio. For menus, zoom the page.")}
        {...useSetting("largeText")}
      />
      <Toggle
        label={t("Reduce flashes")}
        hint={t("No large flashes and no shake.")}
        {...useSetting("calm")}
        value={isCalm(settings)}
      />
      <IosNote>
        {t(
          "Before iOS 18.4 the installed game cannot keep the screen awake. If it dims, lengthen Auto-Lock.",
        )}
      </IosNote>
    </Screen>
  );
}

function Assists(): VNode {
  return (
    <Screen title={t("Assists")}>
      <Bar
        label={t("Game speed")}
        hint={t("Slows everything. A slowed run's score is marked.")}
        min={0.5}
        max={1}
        {...useSetting("speed")}
      />
      <Toggle
        label={t("Adaptation")}
        hint={t("Enemies sharpen or ease off to match you. It applies from your next run.")}
        {...useSetting("adaptive")}
      />
    </Screen>
  );
}
