import type { VNode } from "preact";
import { applyUpdate } from "../../app/device.ts";
import { optionsForMode } from "../../app/run-options.ts";
import { bestOn } from "../../career/boards.ts";
import { type Shortcut, shortcutsOf } from "../../career/shortcuts.ts";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { VERSION } from "../../platform/release.ts";
import { GoalItem, RankCard } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { battleName, runName, runSummary } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Logo } from "../kit/logo.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";
import { ArmsRaceItem } from "./arms-race.tsx";
import { CareerTile } from "./career.tsx";
import { Help, InstallOnIos } from "./help.tsx";
import { More, PageItem } from "./more.tsx";
import { SettingsMenu } from "./settings.tsx";
import { DailyItem, OpenScreen } from "./sharing.tsx";
import { SiteStages } from "./site-stages.tsx";

/** Until it must share its row with the goal or the Daily, the Arms Race has room to say what it is. */
function GameRows({ shortcuts }: { shortcuts: Shortcut[] }): VNode {
  const { game, store } = useApp();
  const { level, plane } = store.settings;
  const [hasDaily, hasCareer] = [shortcuts.includes("daily"), shortcuts.includes("career")];
  const play = (
    <Item
      label={t("Play")}
      action="play"
      icon={<Painted name={plane} />}
      detail={battleName({ mode: "campaign", level })}
      onSelect={() => game.request(optionsForMode("campaign"))}
    />
  );
  if (!hasDaily && !hasCareer)
    return (
      <>
        {play}
        <ArmsRaceItem />
      </>
    );
  return (
    <>
      <div class="with-extra">
        {play}
        <Tiles columns={hasDaily ? 2 : 1}>
          <ArmsRaceItem brief />
          {hasDaily && <DailyItem brief />}
        </Tiles>
      </div>
      {hasCareer && (
        <div class="with-extra">
          <GoalItem />
          <CareerTile />
        </div>
      )}
    </>
  );
}

const TILES = ["modes", "hangar", "scores", "lab"] as const;
const MOST_IN_A_ROW = 4;
/** An author's site has nothing else to put under More. */
const SITE_SHORTCUTS: Shortcut[] = ["lab", "open"];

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
        notice: msg("The browser did not open its dialog. Tap Install, or use the browser's menu."),
      });
  }

  const best = bestOn(store.save, { mode: "campaign", level, date: null });
  const stage = (
    <>
      <Logo />
      {site ? (
        <p class="site-title">{site.title}</p>
      ) : (
        <RankCard note={best > 0 && t("Best {score}", { score: best })} />
      )}
    </>
  );
  const footnote = (
    <>
      {updates.readyOffline.value && (
        <span class="ready">
          {/* Translators: Small print. About 16 letters. */}
          <Glyph name="tick" /> {t("Ready offline")}
        </span>
      )}
      {t("v{version}", { version: VERSION })}
    </>
  );
  const extra = updates.available.value ? (
    <Item
      label={t(msgIn("a verb", "Update"))}
      icon={<Glyph name="envelope" />}
      onSelect={() => applyUpdate(app)}
    />
  ) : (
    offer !== "none" && (
      <Item
        label={t("Install")}
        icon={<Glyph name="phone" />}
        onSelect={offer === "ios" ? () => open(<InstallOnIos />) : install}
      />
    )
  );
  const shortcuts = site ? SITE_SHORTCUTS : shortcutsOf(store.save);
  const tiles = [
    ...TILES.filter((page) => shortcuts.includes(page)).map((page) => (
      <PageItem key={page} page={page} brief />
    )),
    <Item
      key="settings"
      label={t("Settings")}
      icon={<Glyph name="gear" />}
      onSelect={() => open(<SettingsMenu />)}
    />,
    <Item key="help" label={t("Help")} icon={<Glyph name="help" />} onSelect={() => open(<Help />)} />,
    !site && (
      <Item key="more" label={t("More")} icon={<Glyph name="more" />} onSelect={() => open(<More />)} />
    ),
    extra,
  ].filter(Boolean);
  return (
    <Screen
      title={t("Main menu")}
      stage={stage}
      footnote={footnote}
      softkey={
        shortcuts.includes("open")
          ? { label: t(msgIn("a verb", "Open")), onPress: () => open(<OpenScreen />) }
          : undefined
      }
    >
      <ContinueItems />
      {site ? <SiteStages site={site} /> : <GameRows shortcuts={shortcuts} />}
      <Tiles columns={tiles.length > MOST_IN_A_ROW ? Math.ceil(tiles.length / 2) : tiles.length}>
        {tiles}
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
          label={t("Continue")}
          action="continue"
          icon={<Glyph name="right" />}
          detail={runSummary(last)}
          onSelect={() => game.restore(last)}
        />
        {other && (
          <Tiles columns={1}>
            <Item
              // Translators: Goes on with a saved run of that mode.
              label={t("Continue {mode}", { mode: runName(other) })}
              onSelect={() => game.restore(other)}
            />
          </Tiles>
        )}
      </div>
    )
  );
}
