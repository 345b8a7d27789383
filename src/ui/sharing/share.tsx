import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../../app/run.ts";
import { replayOf } from "../../app/run-replay.ts";
import { isRace } from "../../career/arms-race.ts";
import { scoreOf } from "../../career/boards.ts";
import { localDay, streaksOf } from "../../career/calendar.ts";
import { msg, plural, t } from "../../i18n/index.ts";
import { shareFile, shareText } from "../../platform/share.ts";
import { challengeOf } from "../../replay/challenge.ts";
import { replayFile } from "../../replay/file.ts";
import { MAX_MINUTES } from "../../replay/ghost.ts";
import type { Replay } from "../../replay/replay.ts";
import { isDated } from "../../replay/run-config.ts";
import type { Score } from "../../save/save.ts";
import { checkpointOf, type Upgrade } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { SaveFileItem } from "../kit/files.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { ChallengeItem } from "../screens/challenge.tsx";
import { CopyByHand } from "../screens/copy-by-hand.tsx";
import { drawResult, PICTURE } from "./picture.ts";
import { resultOf, resultText } from "./result.ts";
import { usePicture } from "./use-picture.ts";

export function ShareRun({ run }: { run: Run }): VNode {
  const [replay] = useState(() => replayOf(run));
  return (
    <Share
      score={scoreOf(checkpointOf(run.world), run, "")}
      replay={replay}
      upgrades={run.world.player.upgrades}
    />
  );
}

interface ShareProps {
  score: Score;
  replay: Replay | undefined;
  upgrades?: Upgrade[];
}

export function Share({ score, replay, upgrades }: ShareProps): VNode {
  const { state, store } = useApp();
  const { open } = useMenus();
  const { calendar } = store.save;
  // A past Daily that was flown from the calendar is no part of the streak.
  const streak = score.date && score.date in calendar ? streaksOf(calendar, localDay()).current : 0;
  const result = resultOf(score, replay?.ghost, streak, upgrades);
  const text = resultText(
    result,
    new URL(isDated(score) || isRace(score.mode) ? `?play=${score.mode}` : "./", location.href).href,
  );
  const { canvas, picture, whyNot } = usePicture(() => drawResult(result));

  async function sendText(): Promise<void> {
    const shared = await shareText(text);
    if (shared === "copied") state.change({ notice: msg("Your result is copied. Paste it to a friend.") });
    if (shared === "failed") open(<CopyByHand title={t("Your result")} text={text} />);
  }

  return (
    <Screen title={result.battle}>
      <Panel>
        <canvas
          ref={canvas}
          class="result"
          {...PICTURE}
          role="img"
          aria-label={t(
            plural(score.points, "# point. {outcome}", "# points. {outcome}", { outcome: result.outcome }),
          )}
        />
      </Panel>
      <Item label={t("Share text")} icon={<Glyph name="book" />} first onSelect={sendText} />
      <SaveFileItem
        label={t("Share picture")}
        glyph="eye"
        disabled={whyNot}
        send={shareFile}
        makeFile={() =>
          new File([picture as Blob], `squadron-${score.date ?? score.mode}-${score.points}.png`, {
            type: "image/png",
          })
        }
      />
      {replay ? (
        <>
          <ChallengeItem of={() => challengeOf(replay)} />
          <SaveFileItem label={t("Save replay")} makeFile={() => replayFile(replay)} />
        </>
      ) : (
        <Panel>
          <p>
            {t(
              plural(
                MAX_MINUTES,
                "This run has no replay. One must be recorded whole, and last under # minute.",
                "This run has no replay. One must be recorded whole, and last under # minutes.",
              ),
            )}
          </p>
        </Panel>
      )}
    </Screen>
  );
}
