/** The list of lessons, and the goal of the one that is open. */
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { msg, msgIn, t } from "../../i18n/index.ts";
import type { Save } from "../../save/save.ts";
import { useApp } from "../../ui/context.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { joinSentences } from "../format.ts";
import { draftOfLesson, LESSONS, type Lesson, lessonKeptAs } from "../lessons/lessons.ts";
import { openEnemy } from "./enemy.tsx";
import { openKept } from "./keep.tsx";

const lessonsLeft = ({ lessons }: Save): Lesson[] => LESSONS.filter(({ name }) => !lessons.includes(name));

/** Carries on from the player's earlier work on it, if that is kept. */
function startLesson(lab: LabContext, lesson: Lesson, { waves }: Save): void {
  const kept = waves.find(({ name }) => lessonKeptAs(name) === lesson);
  lab.attempt(() => {
    if (kept) openKept(lab, kept);
    else lab.load(draftOfLesson(lesson), { lesson });
    lab.sandbox.load({ ...lab.sandbox.scene, pilot: "regular", guns: "bursts" });
    if (lab.editor.bundle.kinds.length > 0) openEnemy(lab, 0);
  }, t("That lesson cannot be opened."));
}

export function LessonList({ lab }: PanelProps): VNode {
  const { save } = useApp().store;
  const left = lessonsLeft(save);
  return (
    <>
      {left.length === 0 && (
        <Panel title={t("Every lesson is done")}>
          <p>{t("Now make an enemy of your own, put it in a wave, rate it, and send it to a friend.")}</p>
        </Panel>
      )}
      {left.length === 0 && <Item label={t("Build your own")} onSelect={() => lab.attempt(lab.startPack)} />}
      {LESSONS.map((lesson) => (
        <Item
          key={lesson.name}
          label={t(lesson.title)}
          first={lesson === left[0]}
          detail={t(lesson.goal)}
          aside={
            !left.includes(lesson) && (
              <span
                class="row-icon lesson-tick"
                role="img"
                aria-label={t(msgIn("a lesson that is passed", "Done"))}
              >
                <Glyph name="tick" />
              </span>
            )
          }
          onSelect={() => startLesson(lab, lesson, save)}
        />
      ))}
    </>
  );
}

/** How the goal stands. The lesson is ticked the moment that it is met. */
export function LessonGoal({ lab, lesson }: PanelProps & { lesson: Lesson }): VNode {
  const { store } = useApp();
  const { kinds } = lab.editor.bundle;
  const fault = useMemo(
    () => (kinds[0] ? lesson.faultIn(kinds[0], kinds) : msg("Its enemy is gone. Add a new one.")),
    [lesson, kinds],
  );
  useEffect(() => {
    if (!fault && lessonsLeft(store.save).includes(lesson))
      store.update((save) => ({ ...save, lessons: [...new Set([...save.lessons, lesson.name])] }));
  }, [lesson, fault]);

  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  function finish(): void {
    lab.origin.value = { ...lab.origin.value, lesson: undefined };
    lab.goTo("Build");
    lab.open(() => <LessonList lab={lab} />);
  }
  return (
    <div class="lesson-goal" data-met={!fault}>
      <p aria-live="polite">{fault ? t(fault) : joinSentences(t("Goal met."), t(lesson.moral))}</p>
      {!fault && (
        <Tiles columns={1}>
          {next ? (
            <Item label={t("Next lesson")} onSelect={() => startLesson(lab, next, store.save)} />
          ) : (
            <Item label={t("Finish")} onSelect={finish} />
          )}
        </Tiles>
      )}
    </div>
  );
}
