import type { VNode } from "preact";
import { isKept, type Run } from "../../app/run.ts";
import { optionsForRetry } from "../../app/run-options.ts";
import { nextAlert } from "../../career/arms-race.ts";
import { boardOf, scoreId, scoresOn } from "../../career/boards.ts";
import { promotionsOf } from "../../career/ranks.ts";
import { formatDate, formatNumber } from "../../i18n/format.ts";
import { msg, plural, t } from "../../i18n/index.ts";
import { isDated } from "../../replay/run-config.ts";
import { hasBred } from "../../save/nemeses.ts";
import type { Score } from "../../save/save.ts";
import {
  hasOwnContent,
  levelOffer,
  MODE_RULES,
  msgTable,
  type Outcome,
  outcomeOf,
  type World,
} from "../../sim/internal.ts";
import { Downfall } from "../career/downfall.tsx";
import { RunMedals } from "../career/medals.tsx";
import { GoalItem, RankCard } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { titleOf } from "../format.ts";
import { Banner } from "../kit/banner.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { NemesisItem, NextAlertItem, RaceSummary } from "../race/results.tsx";
import { CareerTile } from "./career.tsx";
import { ChallengeRunItem, challengeVerdict } from "./challenge.tsx";
import { Debrief } from "./debrief.tsx";
import { Initials } from "./initials.tsx";
import { WatchScreen } from "./lab.tsx";
import { LevelOfferItem } from "./level-offer.tsx";
import { Missions } from "./missions.tsx";
import { Practice } from "./practice.tsx";
import { ScoresItem } from "./scores.tsx";
import { ShareItem } from "./sharing.tsx";

// Translators: Above the final score.
const HEADINGS: Record<Outcome, string> = msgTable({
  won: "Mission complete",
  escaped: "The boss got away",
  shotDown: "Game over",
  left: "Game over",
});

/** The menu that such a run is chosen from, if it has one of its own. */
function menuOf(world: World): { label: string; screen: VNode } | undefined {
  const { boards, practice } = MODE_RULES[world.mode];
  if (boards === "stage") return { label: t("Missions"), screen: <Missions /> };
  return practice && !hasOwnContent(world) ? { label: t("Practice"), screen: <Practice /> } : undefined;
}

function footnoteOn({ world, day }: Run): string | undefined {
  if (world.debug.durable) return t("Hits taken: {hits}", { hits: world.player.hits });
  return isDated(world) && !day ? t("A past Daily does not count for your streak") : undefined;
}

export function Results({ run }: { run: Run }): VNode {
  const { game, state, store, site } = useApp();
  const { open } = useMenus();
  const { world } = run;
  const { entry, today } = state.value;
  const isNewDay = run.toBeat === null && !!run.day && run.day.date !== today;
  const board = entry ? scoresOn(store.save, entry) : [];
  const isEntry = (score: Score): boolean => !!entry && scoreId(score) === scoreId(entry);
  const place = board.findIndex(isEntry);
  const standing = store.unsaved.scores.some(isEntry)
    ? place === 0
      ? msg("Best score, but it cannot be saved")
      : msg("Number {place}, but it cannot be saved")
    : place === 0
      ? msg("Best score, signed {initials}")
      : msg("Number {place}, signed {initials}");

  const offer = run.toBeat === null && isKept(world) ? levelOffer(world) : undefined;
  const gained = run.earned.merit;
  const alert = nextAlert(world, store.save);
  const retry = (): void => game.request(optionsForRetry(run, store.settings));
  const menu = menuOf(world);
  const quit = <Item label={t("Quit")} onSelect={game.quit} />;

  return (
    <Screen
      title={titleOf(world)}
      onBack={game.quit}
      stage={
        <>
          <Banner
            above={t(HEADINGS[outcomeOf(world)])}
            text={formatNumber(world.score)}
            below={challengeVerdict(run) ?? footnoteOn(run)}
          />
          <Downfall world={world} />
          {isKept(world) && <RankCard note={gained > 0 && t(plural(gained, "+# merit", "+# merit"))} />}
          {MODE_RULES[world.mode].medals && <RunMedals run={run} />}
          {world.race && <RaceSummary run={run} />}
        </>
      }
    >
      {entry && place >= 0 && (
        <Item
          label={t("Enter initials")}
          icon={<Glyph name="cup" />}
          detail={t(standing, { place: place + 1, initials: board[place]?.initials ?? "" })}
          onSelect={() => open(<Initials entry={entry} />)}
        />
      )}
      <div class="with-extra">
        {alert ? (
          <NextAlertItem alert={alert} world={world} />
        ) : (
          <Item
            label={t("Retry")}
            icon={<Glyph name="plane" />}
            detail={isNewDay && t("A new day: {date}", { date: formatDate(today) })}
            onSelect={retry}
          />
        )}
        {alert || menu ? (
          <Tiles columns={2}>
            {menu ? (
              <Item label={menu.label} onSelect={() => open(menu.screen)} />
            ) : (
              <Item label={t("Retry")} onSelect={retry} />
            )}
            {quit}
          </Tiles>
        ) : (
          quit
        )}
      </div>
      {!site && (
        <div class="with-extra">
          {offer ? (
            <LevelOfferItem offer={offer} mode={world.mode} />
          ) : hasBred(world.race) ? (
            <NemesisItem world={world} />
          ) : (
            <GoalItem first={isKept(world) && promotionsOf(store.save).length > 0} />
          )}
          <CareerTile />
        </div>
      )}
      <Tiles columns={isKept(world) ? 5 : 2}>
        <Item
          // Translators: A tile. At most 8 letters a word.
          label={t("Watch")}
          icon={<Glyph name="eye" />}
          disabled={run.recording.length === 0 && t("None of this run was recorded.")}
          onSelect={() => open(<WatchScreen recording={run.recording} />)}
        />
        <Item
          // Translators: A tile. At most 8 letters a word.
          label={t("Debrief")}
          icon={<Glyph name="graph" />}
          onSelect={() => open(<Debrief run={run} />)}
        />
        {isKept(world) && (
          <>
            <ScoresItem from={boardOf(world)} entry={entry} />
            <ChallengeRunItem run={run} />
            <ShareItem run={run} />
          </>
        )}
      </Tiles>
    </Screen>
  );
}
