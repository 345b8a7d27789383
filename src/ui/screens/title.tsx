import type { VNode } from "preact";
import { applyUpdate } from "../../app/device.ts";
import { optionsForMode } from "../../app/run-options.ts";
import { bestOn } from "../../career/boards.ts";
import { VERSION } from "../../platform/release.ts";
import { GoalItem, RankCard } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { battleName, formatNumber, runName, runSummary } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Logo } from "../kit/logo.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";
import { ArmsRaceItem } from "./arms-race.tsx";
import { CareerTile } from "./career.tsx";
import { Guide } from "./guide.tsx";
import { Hangar } from "./hangar.tsx";
import { Help, InstallOnIos } from "./help.tsx";
import { LabScreen } from "./lab.tsx";
import { Modes } from "./modes.tsx";
import { Scores } from "./scores.tsx";
import { SettingsMenu } from "./settings.tsx";
import { DailyItem, OpenScreen } from "./sharing.tsx";
import { SiteStages } from "./site-stages.tsx";

function GameRows(): VNode {
  const { game, store } = useApp();
  const { level, plane } = store.settings;
  return (
    <>
      <div class="with-extra">
        <Item
          label="Play"
          icon={<Painted name={plane} />}
          detail={battleName({ mode: "campaign", level })}
          onSelect={() => game.request(optionsForMode("campaign"))}
        />
        <Tiles columns={2}>
          <ArmsRaceItem brief />
          <DailyItem brief />
        </Tiles>
      </div>
      <div class="with-extra">
        <GoalItem />
        <CareerTile />
      </div>
    </>
  );
}

export function Title(): VNode {
  const app = useApp();
  const { state, store, installer, updates, site } = app;
  const { open } = useMenus();
  const { settings } = store.save;
  const { level } = settings;
  const offer = installer.offer.value;

  async function install(): Promise<void> {
    if (!(await installer.install()))
      state.change({
        notice: "The browser did not open its dialog. Tap Install, or use the browser's menu.",
      });
  }

  const best = bestOn(store.save, { mode: "campaign", level, date: null });
  const stage = (
    <>
      <Logo />
      {site ? (
        <p class="site-title">{site.title}</p>
      ) : (
        <RankCard note={best > 0 && `Best ${formatNumber(best)}`} />
      )}
    </>
  );
  const footnote = (
    <>
      {updates.readyOffline.value && (
        <span class="ready">
          <Glyph name="tick" /> Ready offline
        </span>
      )}
      v{VERSION}
    </>
  );
  const extra = updates.available.value ? (
    <Item label="Update" icon={<Glyph name="envelope" />} onSelect={() => applyUpdate(app)} />
  ) : (
    offer !== "none" && (
      <Item
        label="Install"
        icon={<Glyph name="phone" />}
        onSelect={offer === "ios" ? () => open(<InstallOnIos />) : install}
      />
    )
  );
  return (
    <Screen
      title="Main menu"
      stage={stage}
      footnote={footnote}
      softkey={{ label: "Open", onPress: () => open(<OpenScreen />) }}
    >
      <ContinueItems />
      {site ? <SiteStages site={site} /> : <GameRows />}
      <Tiles columns={site && !extra ? 3 : 4}>
        {!site && (
          <>
            <Item label="Modes" icon={<Glyph name="flag" />} onSelect={() => open(<Modes />)} />
            <Item label="Hangar" icon={<Glyph name="plane" />} onSelect={() => open(<Hangar />)} />
            <Item label="Scores" icon={<Glyph name="cup" />} onSelect={() => open(<Scores />)} />
          </>
        )}
        <Item label="AI lab" icon={<Glyph name="flask" />} onSelect={() => open(<LabScreen />)} />
        {!site && <Item label="Field guide" icon={<Glyph name="book" />} onSelect={() => open(<Guide />)} />}
        <Item label="Settings" icon={<Glyph name="gear" />} onSelect={() => open(<SettingsMenu />)} />
        <Item label="Help" icon={<Glyph name="help" />} onSelect={() => open(<Help />)} />
        {extra}
      </Tiles>
    </Screen>
  );
}

/** The run that was flown last, and beside it any other. */
function ContinueItems(): VNode | undefined {
  const { game, store } = useApp();
  const [last, other] = store.save.runs;
  return (
    last && (
      <div class="with-extra">
        <Item
          label="Continue"
          icon={<Glyph name="right" />}
          detail={runSummary(last)}
          onSelect={() => game.restore(last)}
        />
        {other && (
          <Tiles columns={1}>
            <Item label={`Continue ${runName(other)}`} onSelect={() => game.restore(other)} />
          </Tiles>
        )}
      </div>
    )
  );
}
