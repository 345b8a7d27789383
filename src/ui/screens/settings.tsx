import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isCalm } from "../../app/device.ts";
import { isIos } from "../../platform/ios.ts";
import { DIMMEST, FILTERS, SCHEMES, type Settings } from "../../save/settings.ts";
import { useApp, useSetting } from "../context.ts";
import { capitalise } from "../format.ts";
import { Bar } from "../kit/bar.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Panel, Toggle } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Backup } from "./backup.tsx";
import { GamepadButtons } from "./gamepad.tsx";
import { Keys } from "./keys.tsx";

const FILTER_NAMES: Record<Settings["filter"], string> = {
  clean: "Clean",
  lcd: "Colour LCD",
  green: "Green",
};

export function SettingsMenu(): VNode {
  const { open } = useMenus();
  const pages = [
    ["Sound", "note", "Music, effects, vibration", <Sound key="sound" />],
    ["Controls", "phone", "Drag or keypad, keys, gamepad", <Controls key="controls" />],
    ["Picture", "eye", "Filter, contrast, flashes", <Picture key="picture" />],
    ["Assists", "graph", "Game speed, adaptation", <Assists key="assists" />],
    ["Your save", "disk", "Export and import", <Backup key="backup" />],
  ] as const;
  return (
    <Screen title="Settings">
      {pages.map(([label, glyph, detail, page]) => (
        <Item
          key={label}
          label={label}
          icon={<Glyph name={glyph} />}
          detail={detail}
          onSelect={() => open(page)}
        />
      ))}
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
    <Screen title="Sound">
      <Bar
        label="Music"
        hint="The tunes of the title, stages and bosses."
        min={0}
        max={1}
        {...useSetting("music")}
      />
      <Bar
        label="Effects"
        hint="Guns, explosions and these menus."
        min={0}
        max={1}
        {...useSetting("effects")}
      />
      <Toggle label="Vibration" hint="On hits and bombs, where the phone can." {...useSetting("vibration")} />
      <IosNote>No sound? Silent mode mutes the game, so check the switch.</IosNote>
    </Screen>
  );
}

function Controls(): VNode {
  const { open } = useMenus();
  return (
    <Screen title="Controls">
      <Choice
        label="Steering"
        hint="Drag anywhere, or use a 3×3 phone keypad."
        options={SCHEMES}
        name={capitalise}
        {...useSetting("scheme")}
      />
      <Bar
        label="Sensitivity"
        hint="At 100% a drag moves the plane as far as your finger."
        min={1}
        max={2}
        {...useSetting("sensitivity")}
      />
      <Toggle label="Left-handed" hint="Swaps the two softkeys." {...useSetting("leftHanded")} />
      <Toggle
        label="Pause on lift"
        hint="Pauses when a drag ends. It does not apply to the keypad."
        {...useSetting("pauseOnLift")}
      />
      <Item
        label="Keys"
        hint="Choose the keyboard's keys."
        aside={<Glyph name="right" />}
        onSelect={() => open(<Keys />)}
      />
      <Item
        label="Gamepad"
        hint="Choose a gamepad's buttons."
        aside={<Glyph name="right" />}
        onSelect={() => open(<GamepadButtons />)}
      />
    </Screen>
  );
}

function Picture(): VNode {
  const { settings } = useApp().store.save;
  return (
    <Screen title="Picture">
      <Choice
        label="Filter"
        hint="The screen of today, 2007 or 1999."
        options={FILTERS}
        name={(filter) => FILTER_NAMES[filter]}
        {...useSetting("filter")}
      />
      <Toggle label="Bold bullets" hint="Enemy fire in high contrast." {...useSetting("highContrast")} />
      <Bar
        label="Your shots"
        hint="Dim them to see through your own fire."
        min={DIMMEST}
        max={1}
        {...useSetting("shotBrightness")}
      />
      <Bar
        label="Ground"
        hint="Dim it to make all that flies stand out."
        min={DIMMEST}
        max={1}
        {...useSetting("groundBrightness")}
      />
      <Toggle
        label="Large text"
        hint="Captions and the radio. For menus, zoom the page."
        {...useSetting("largeText")}
      />
      <Toggle
        label="Reduce flashes"
        hint="No large flashes and no shake."
        {...useSetting("calm")}
        value={isCalm(settings)}
      />
      <IosNote>
        Before iOS 18.4 the installed game cannot keep the screen awake. If it dims, lengthen Auto-Lock.
      </IosNote>
    </Screen>
  );
}

function Assists(): VNode {
  return (
    <Screen title="Assists">
      <Bar
        label="Game speed"
        hint="Slows everything. A slowed run's score is marked."
        min={0.5}
        max={1}
        {...useSetting("speed")}
      />
      <Toggle
        label="Adaptation"
        hint="Enemies sharpen or ease off to match you. It applies from your next run."
        {...useSetting("adaptive")}
      />
    </Screen>
  );
}
