/** The Build tab: the open pack's enemies, waves and stages, each of which has a page. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type EnemyKind, showcase, type Wave } from "../../sim/internal.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import type { Draft } from "../editor/draft.ts";
import { newStageOf, numbered, withAdded, withCopyOf } from "../editor/pack-edits.ts";
import { kindsIn } from "../editor/wave-edits.ts";
import { draftOfLesson, LESSONS, type Lesson } from "../lessons.ts";
import { KindSprite } from "../widgets/kind-sprite.tsx";
import { EnemyPage } from "./enemy.tsx";
import { pickKind, WaveItem } from "./pickers.tsx";
import { StagePage } from "./stage.tsx";
import { WavePage } from "./wave.tsx";

const blankDraft = (): Draft => ({
  pack: { name: "My pack", waves: [] },
  wave: { name: "Wave 1", squadrons: [] },
});

/** Puts the enemy on the field, unless it is there already. */
function openEnemy(lab: LabContext, index: number): void {
  const { editor, playback } = lab;
  const { name, role } = editor.bundle.kinds[index] as EnemyKind;
  if (role !== "part" && !kindsIn(editor.draft.wave).includes(name)) editor.show(showcase(name));
  playback.set({ playing: true, picked: { kind: name, id: 0 } });
  lab.open(() => <EnemyPage lab={lab} index={index} />);
}

function openWave(lab: LabContext, wave: Wave): void {
  if (wave !== lab.editor.draft.wave) lab.editor.show(wave);
  lab.open(() => <WavePage lab={lab} />);
}

function startLesson(lab: LabContext, lesson: Lesson): void {
  lab.load(draftOfLesson(lesson), { lesson, conditions: { pilot: "regular", guns: "bursts" } });
  openEnemy(lab, 0);
}

export function BuildPanel({ lab }: PanelProps): VNode {
  const { editor, sandbox } = lab;
  const { pack } = editor.draft;
  const openStage = (index: number): void => lab.open(() => <StagePage lab={lab} index={index} />);

  /** Something new does not join one of the game's own waves that is only being looked at. */
  function packToAddTo(): Draft["pack"] {
    if (!editor.kept && !lab.origin.value.arrived && !lab.origin.value.lesson) lab.load(blankDraft());
    return editor.draft.pack;
  }

  function addEnemy(kind: EnemyKind): void {
    if (lab.edit(withCopyOf(packToAddTo(), kind))) openEnemy(lab, editor.bundle.kinds.length - 1);
  }

  function addWave(): void {
    const into = packToAddTo();
    const wave = { name: numbered("Wave ", into.waves), squadrons: [] };
    if (lab.attempt(() => editor.edit({ pack: withAdded(into, ["waves"], wave), wave }))) openWave(lab, wave);
  }

  function addStage(): void {
    if (lab.edit(withAdded(pack, ["stages"], newStageOf(pack)))) openStage(editor.bundle.stages.length - 1);
  }

  const canCopy = (kind: EnemyKind): boolean => kind.role !== "part" && !editor.module.kinds.includes(kind);
  return (
    <>
      <Tiles columns={4}>
        <Item
          label="New enemy"
          first
          icon={<Sprite name="hunter" fit={28} />}
          hint="Start from any enemy or boss."
          onSelect={() => pickKind(lab, canCopy, addEnemy)}
        />
        <Item label="New wave" icon={<Glyph name="flag" />} onSelect={addWave} />
        <Item
          label="New stage"
          icon={<Glyph name="map" />}
          hint="String the waves together, and end with a boss."
          onSelect={addStage}
        />
        <Item
          label="Lessons"
          icon={<Glyph name="book" />}
          onSelect={() => lab.open(() => <Lessons lab={lab} />)}
        />
      </Tiles>
      {editor.bundle.kinds.map((kind, index) => (
        <Item
          key={kind.name}
          label={kind.title}
          verbatim
          icon={<KindSprite kind={kind} fit={34} />}
          aside={<small>Enemy</small>}
          onSelect={() => openEnemy(lab, index)}
        />
      ))}
      {pack.waves?.map((wave) => (
        <WaveItem
          key={wave.name}
          wave={wave}
          content={sandbox.scene.content}
          onPick={() => openWave(lab, wave)}
        />
      ))}
      {pack.stages?.map(({ title }, index) => (
        <Item
          key={index}
          label={title}
          verbatim
          icon={<Glyph name="map" />}
          aside={<small>Stage</small>}
          onSelect={() => openStage(index)}
        />
      ))}
      {editor.kept && (
        <Item
          label="Start another pack"
          detail="This one stays under Scene, Waves"
          onSelect={() => lab.load(blankDraft())}
        />
      )}
    </>
  );
}

function Lessons({ lab }: PanelProps): VNode {
  return (
    <>
      {LESSONS.map((lesson, index) => (
        <Item
          key={lesson.title}
          label={lesson.title}
          first={index === 0}
          detail={lesson.goal}
          onSelect={() => startLesson(lab, lesson)}
        />
      ))}
    </>
  );
}

/** Stays at the top of every page of the tab: Undo and Redo and, in a lesson, how its goal stands. */
export function BuildBar({ lab }: PanelProps): VNode {
  const { editor, attempt } = lab;
  const { lesson } = lab.origin.value;
  const { kinds } = editor.bundle;
  const fault = useMemo(
    () => lesson && (kinds[0] ? lesson.faultIn(kinds[0], kinds) : "It is gone. Undo."),
    [lesson, kinds],
  );
  const next = lesson && !fault && LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <div class="toolbar">
      <Tiles columns={next ? 3 : 2}>
        <Item label="Undo" disabled={!editor.canUndo} onSelect={() => attempt(editor.undo)} />
        <Item label="Redo" disabled={!editor.canRedo} onSelect={() => attempt(editor.redo)} />
        {next && <Item label="Next lesson" onSelect={() => startLesson(lab, next)} />}
      </Tiles>
      {lesson && (
        <p class="lesson-goal" data-met={!fault} aria-live="polite">
          {fault ?? `Goal met. ${lesson.moral}`}
        </p>
      )}
    </div>
  );
}
