import type { VNode } from "preact";
import { isKept, type Run } from "../../app/run.ts";
import { optionsForRetry } from "../../app/run-options.ts";
import { boardOf, scoreId, scoresOn } from "../../platform/boards.ts";
import { meritOf, promotionsOf } from "../../platform/career/ranks.ts";
import { challengeLink } from "../../platform/links.ts";
import type { Score } from "../../platform/save.ts";
import { shareLink } from "../../platform/share.ts";
import { hasMedals } from "../../sim/internal.ts";
import { RunMedals } from "../career/medals.tsx";
import { GoalItem, RankCard } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { battleName, formatNumber } from "../format.ts";
import { Banner } from "../kit/banner.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { CopyByHand } from "./backup.tsx";
import { CareerTile } from "./career.tsx";
import { Debrief } from "./debrief.tsx";
import { Initials } from "./initials.tsx";
import { WatchScreen } from "./lab.tsx";
import { Missions } from "./missions.tsx";
import { Scores } from "./scores.tsx";

function verdict({ world: { score }, toBeat }: Run): string | undefined {
  if (toBeat === null) return undefined;
  if (score === toBeat) return "The challenge is a dead heat";
  return score > toBeat
    ? `Challenge beaten by ${formatNumber(score - toBeat)}`
    : `${formatNumber(toBeat - score)} short of the challenge`;
}

export function Results({ run }: { run: Run }): VNode {
  const { game, state, store } = useApp();
  const { open } = useMenus();
  const { world } = run;
  const { entry } = state.value;
  const link = challengeLink(world, location.href);
  const board = entry ? scoresOn(store.save, entry) : [];
  const isEntry = (score: Score): boolean => !!entry && scoreId(score) === scoreId(entry);
  const place = board.findIndex(isEntry);
  const standing = place === 0 ? "Best score" : `Number ${place + 1}`;
  const fate = store.unsaved.scores.some(isEntry)
    ? "but it cannot be saved"
    : `signed ${board[place]?.initials}`;

  const gained = meritOf(store.save) - meritOf(run.before ?? store.save);
  const quit = <Item label="Quit" onSelect={game.quit} />;

  async function challenge(url: string): Promise<void> {
    const shared = await shareLink(
      url,
      `I scored ${formatNumber(world.score)} in Softkey Squadron. Beat that!`,
    );
    if (shared === "copied") state.change({ notice: "The challenge link is copied. Paste it to a friend." });
    if (shared === "failed") open(<CopyByHand title="Challenge" text={url} />);
  }

  return (
    <Screen
      title={battleName(world)}
      onBack={game.quit}
      stage={
        <>
          <Banner
            above={world.status === "won" ? "Mission complete" : "Game over"}
            text={formatNumber(world.score)}
            below={verdict(run)}
          />
          {isKept(world) && <RankCard note={gained > 0 && `+${gained} merit`} />}
          {hasMedals(world) && <RunMedals run={run} />}
        </>
      }
    >
      {entry && place >= 0 && (
        <Item
          label="Enter initials"
          icon={<Glyph name="cup" />}
          detail={`${standing}, ${fate}`}
          onSelect={() => open(<Initials entry={entry} />)}
        />
      )}
      <div class="with-extra">
        <Item
          label="Retry"
          icon={<Glyph name="plane" />}
          onSelect={() => game.request(optionsForRetry(run.recording.start, run.toBeat))}
        />
        {world.mode === "mission" ? (
          <Tiles columns={2}>
            <Item label="Missions" onSelect={() => open(<Missions />)} />
            {quit}
          </Tiles>
        ) : (
          quit
        )}
      </div>
      <div class="with-extra">
        <GoalItem first={isKept(world) && promotionsOf(store.save).length > 0} />
        <CareerTile />
      </div>
      <Tiles columns={2 + Number(isKept(world)) + Number(!!link)}>
        <Item
          label="Watch"
          icon={<Glyph name="eye" />}
          disabled={run.recording.length === 0}
          onSelect={() => open(<WatchScreen run={run} />)}
        />
        <Item
          label="Debrief"
          icon={<Glyph name="graph" />}
          onSelect={() => open(<Debrief world={world} />)}
        />
        {isKept(world) && (
          <Item
            label="Scores"
            icon={<Glyph name="cup" />}
            onSelect={() => open(<Scores from={boardOf(world)} entry={entry} />)}
          />
        )}
        {link && <Item label="Challenge" icon={<Glyph name="envelope" />} onSelect={() => challenge(link)} />}
      </Tiles>
    </Screen>
  );
}
