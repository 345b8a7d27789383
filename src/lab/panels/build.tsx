/** The Build tab: the open pack's enemies, waves and stages, each of which has a page. */
import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import type { EnemyKind, Wave } from "../../sim/internal.ts";
import { PACK_LIMITS } from "../../sim/tooling.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import type { Draft } from "../editor/draft.ts";
import { newWaveName, withAdded, withCopyOf, withNewStage } from "../editor/pack-edits.ts";
import { kindTitle } from "../format.ts";
import { showsWave } from "../sandbox/scene.ts";
import { openEnemy } from "./enemy.tsx";
import { KeptPacks, NameRow } from "./keep.tsx";
import { LessonList } from "./lessons.tsx";
import { AddItem } from "./part.tsx";
import { pickKind, WaveItem } from "./pickers.tsx";
import { StagePage } from "./stage.tsx";
import { WavePage } from "./wave.tsx";

function openWave(lab: LabContext, wave: Wave): void {
  if (wave !== lab.editor.draft.wave || !showsWave(lab.sandbox.scene)) lab.editor.show(wave);
  lab.open(() => <WavePage lab={lab} />);
}

export function BuildPanel({ lab }: PanelProps): VNode {
  const { editor, sandbox } = lab;
  const { pack } = editor.draft;
  const openStage = (index: number): void => lab.open(() => <StagePage lab={lab} index={index} />);

  /** Something new does not join one of the game's own waves that is only being looked at. */
  function packToAddTo(): Draft["pack"] {
    if (lab.isBrowsing && !editor.kept) lab.startPack();
    return editor.draft.pack;
  }

  function addEnemy(kind: EnemyKind): void {
    if (lab.edit(withCopyOf(packToAddTo(), kind))) openEnemy(lab, editor.bundle.kinds.length - 1);
  }

  function addWave(): void {
    const into = packToAddTo();
    const wave = { name: newWaveName(into.waves), squadrons: [] };
    if (lab.attempt(() => editor.edit({ pack: withAdded(into, ["waves"], wave), wave }))) openWave(lab, wave);
  }

  function addStage(): void {
    if (lab.edit(withNewStage(pack, editor.bundle.kinds))) openStage(editor.bundle.stages.length - 1);
  }

  const canCopy = (kind: EnemyKind): boolean => kind.role !== "part" && !editor.module.kinds.includes(kind);
  return (
    <>
      <NameRow lab={lab} />
      <Tiles columns={4}>
        <AddItem
          count={editor.bundle.kinds.length}
          most={PACK_LIMITS.enemies}
          label={t("New enemy")}
          first
          icon={<Sprite name="hunter" fit={28} />}
          hint={t("Start from any enemy or boss.")}
          onSelect={() => pickKind(lab, canCopy, addEnemy)}
        />
        <AddItem
          count={editor.bundle.waves.length}
          most={PACK_LIMITS.waves}
          label={t("New wave")}
          icon={<Glyph name="flag" />}
          onSelect={addWave}
        />
        <AddItem
          count={editor.bundle.stages.length}
          most={PACK_LIMITS.stages}
          label={t("New stage")}
          icon={<Glyph name="map" />}
          hint={t("String the waves together, and end with a boss.")}
          onSelect={addStage}
        />
        <Item
          label={t("Lessons")}
          icon={<Glyph name="book" />}
          onSelect={() => lab.open(() => <LessonList lab={lab} />)}
        />
      </Tiles>
      {editor.bundle.kinds.map((kind, index) => (
        <Item
          key={kind.name}
          label={kindTitle(kind)}
          verbatim
          icon={<KindSprite kind={kind} fit={34} />}
          aside={<small>{t("Enemy")}</small>}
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
          aside={<small>{t("Stage")}</small>}
          onSelect={() => openStage(index)}
        />
      ))}
      {(editor.kept || lab.origin.value.arrived) && (
        <Item label={t("Start another pack")} onSelect={() => lab.attempt(lab.startPack)} />
      )}
      <KeptPacks lab={lab} />
    </>
  );
}
