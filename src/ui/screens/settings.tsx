import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isCalm } from "../../app/device.ts";
import { FILTERS, SCHEMES, type Settings } from "../../platform/settings.ts";
import { range } from "../../sim/math/lists.ts";
import { useApp, useSetting } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Toggle } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { capitalise, percent } from "../words.ts";
import { Backup } from "./backup.tsx";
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
    ["Controls", "phone", "Drag or keypad, left hand, keys", <Controls key="controls" />],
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

interface AmountProps {
  label: string;
  setting: "music" | "effects" | "sensitivity" | "speed";
  /** The least and the most, in tenths. */
  tenths: [low: number, high: number];
  hint: string;
}

function Amount({ label, setting, tenths: [low, high], hint }: AmountProps): VNode {
  const { value, onChange } = useSetting(setting);
  return (
    <Choice
      label={label}
      hint={hint}
      gauge
      options={range(high - low + 1).map((step) => low + step)}
      name={(tenths) => percent(tenths / 10)}
      value={Math.round(value * 10)}
      onChange={(tenths) => onChange(tenths / 10)}
    />
  );
}

function Sound(): VNode {
  const { state } = useApp();
  useEffect(() => {
    state.change({ listening: true });
    return () => state.change({ listening: false });
  }, []);
  return (
    <Screen title="Sound">
      <Amount
        label="Music"
        setting="music"
        hint="The tunes of the title, stages and bosses."
        tenths={[0, 10]}
      />
      <Amount label="Effects" setting="effects" hint="Guns, explosions and these menus." tenths={[0, 10]} />
      <Toggle label="Vibration" hint="On hits and bombs, where the phone can." {...useSetting("vibration")} />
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
      <Amount
        label="Sensitivity"
        setting="sensitivity"
        tenths={[10, 20]}
        hint="At 100% a drag moves the plane as far as your finger."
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
      <Toggle
        label="Reduce flashes"
        hint="No large flashes and no shake."
        {...useSetting("calm")}
        value={isCalm(settings)}
      />
    </Screen>
  );
}

function Assists(): VNode {
  return (
    <Screen title="Assists">
      <Amount
        label="Game speed"
        setting="speed"
        tenths={[5, 10]}
        hint="Slows everything. A slowed run's score is marked."
      />
      <Toggle
        label="Adaptation"
        hint="Enemies sharpen or ease off to match you. It applies from your next run."
        {...useSetting("adaptive")}
      />
    </Screen>
  );
}
