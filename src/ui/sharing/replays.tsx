import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recordingOf } from "../../app/recording.ts";
import { optionsForChallenge } from "../../app/run-options.ts";
import { msgIn, plural, t } from "../../i18n/index.ts";
import { challengeOf } from "../../replay/challenge.ts";
import { replayFile } from "../../replay/file.ts";
import type { Replay } from "../../replay/replay.ts";
import { type Verdict, verdictInSlices } from "../../replay/verify.ts";
import { isCurrent, KEPT_DAILIES, replayId } from "../../save/best-replays.ts";
import { useApp } from "../context.ts";
import { battleName, clock, formatNumber, percent } from "../format.ts";
import { SaveFileItem } from "../kit/files.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Lettering, Sprite } from "../kit/sprite.tsx";
import { ChallengeItem, OutOfTurnNote, TermsOfBattle } from "../screens/challenge.tsx";
import { WatchScreen } from "../screens/lab.tsx";

function summaryOf(replay: Replay): string {
  const values = { score: replay.ghost.score, time: clock(replay.ghost.ticks) };
  // Translators: A score, and the minutes and seconds that it took.
  return t(isCurrent(replay) ? "{score} in {time}" : "{score} in {time}. Other rules", values);
}

export function Replays({ openItem }: { openItem: VNode }): VNode {
  const { store } = useApp();
  const { open } = useMenus();
  const { replays } = store.save;
  const show = (replay: Replay): void => open(<ReplayScreen replay={replay} />);
  return (
    <Screen title={t("Replays")}>
      {openItem}
      {replays.map((replay) => (
        <Item
          key={replayId(replay)}
          label={battleName(replay.terms)}
          icon={<Sprite name={replay.terms.plane} fit={34} />}
          detail={summaryOf(replay)}
          onSelect={() => show(replay)}
        />
      ))}
      <Panel>
        <p>
          {t(
            plural(
              KEPT_DAILIES,
              "Your best run on each board is kept here, to watch, race or send. So is your last Daily.",
              "Your best run on each board is kept here, to watch, race or send. So are your last # Dailies.",
            ),
          )}
        </p>
      </Panel>
    </Screen>
  );
}

/** A screen is made afresh each time that it comes back to the top, and should not fly the replay again. */
const verdicts = new WeakMap<Replay, Verdict>();

/** The verdict or, until it is reached, the share of the replay that has been flown. */
function useVerdict(replay: Replay): Verdict | number {
  const [verdict, setVerdict] = useState<Verdict | number>(verdicts.get(replay) ?? 0);
  useEffect(() => {
    if (verdicts.has(replay)) return;
    verdictInSlices(replay, setVerdict).then((reached) => {
      verdicts.set(replay, reached);
      setVerdict(reached);
    });
  }, [replay]);
  return verdict;
}

function verdictText(verdict: Verdict | number): string {
  if (typeof verdict === "number") return t("Checking the score: {share}", { share: percent(verdict) });
  if (verdict.type === "proved") return t("Proved: flown again, it makes this score.");
  return verdict.type === "false"
    ? t("Not proved: flown again, {cause}.", { cause: t(verdict.cause) })
    : t("Made under other rules, and it plays out differently now. Its ghost can still be raced.");
}

export function ReplayScreen({ replay }: { replay: Replay }): VNode {
  const { game, state } = useApp();
  const { open, depth } = useMenus();
  const verdict = useVerdict(replay);
  const type = typeof verdict === "number" ? "checking" : verdict.type;
  const challenge = challengeOf(replay);

  function watch(): void {
    const recording = recordingOf(replay);
    if (recording) open(<WatchScreen recording={recording} />);
  }

  function race(): void {
    state.change({ replay });
    game.request(optionsForChallenge(challenge));
  }

  return (
    <Screen
      title={battleName(replay.terms)}
      onBack={depth > 0 ? undefined : () => state.change({ replay: undefined })}
    >
      <Panel>
        <Lettering text={formatNumber(replay.ghost.score)} />
        <TermsOfBattle challenge={challenge} />
        <OutOfTurnNote challenge={challenge} />
        <p class="verdict" data-verdict={type}>
          {verdictText(verdict)}
        </p>
      </Panel>
      <Item
        label={t("Race it")}
        icon={<Glyph name="plane" />}
        detail={t("Its battle and its terms, against its ghost.")}
        first
        onSelect={race}
      />
      <Tiles columns={3}>
        <Item
          label={t(msgIn("a verb", "Watch"))}
          icon={<Glyph name="eye" />}
          disabled={
            type !== "proved" &&
            !(type === "checking" && isCurrent(replay)) &&
            t(
              type === "checking"
                ? "It is still being checked."
                : "It does not play out as it was flown, so there is nothing true to show.",
            )
          }
          onSelect={watch}
        />
        <ChallengeItem of={() => challenge} />
        <SaveFileItem label={t(msgIn("a verb", "Save"))} makeFile={() => replayFile(replay)} />
      </Tiles>
    </Screen>
  );
}
