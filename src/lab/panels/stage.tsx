/** The page of one of the pack's stages. */
import type { VNode } from "preact";
import { msg, msgIn, t } from "../../i18n/index.ts";
import {
  contentKind,
  type EnemyKind,
  isBoss,
  LANDSCAPES,
  MAX_POWER,
  MUSIC,
  STAGES,
  type Wave,
} from "../../sim/internal.ts";
import { PACK_LIMITS, type PackStage } from "../../sim/tooling.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Choice, Item, Tiles, Toggle } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { withBoss } from "../editor/pack-edits.ts";
import { isOwn, kindTitle } from "../format.ts";
import { LANDSCAPE_NAMES, MUSIC_NAMES } from "../names.ts";
import { Slider } from "../widgets/slider.tsx";
import { AddItem, PageHeading, partAt, verbatim } from "./part.tsx";
import { pickKind, WaveLists } from "./pickers.tsx";
import { RateStageItem } from "./rating.tsx";
import { askText } from "./text-page.tsx";

const LONGEST = { title: PACK_LIMITS.title, briefing: PACK_LIMITS.sentence };
const LABELS = { title: msgIn("a stage's name", "Title"), briefing: msg("Briefing") };

export function StagePage({ lab, index }: PanelProps & { index: number }): VNode | null {
  const { editor, sandbox } = lab;
  const { value: stage, set } = partAt<PackStage>(lab, ["stages", index]);
  const built = editor.bundle.stages[index];
  if (!stage || !built) return null;
  const { title, briefing, landscape, music, untilClear = false, power = 1 } = built;
  const { waves } = stage;
  const { content } = sandbox.scene;
  const boss = contentKind(content, stage.boss);

  const type = (field: keyof typeof LONGEST) => (): void =>
    askText(lab, {
      label: t(LABELS[field]),
      value: built[field],
      longest: LONGEST[field],
      mayBeEmpty: field === "briefing",
      onDone: (text) => set([field], text),
    });

  function add({ name }: Wave): void {
    lab.close();
    set(["waves", waves.length], name);
  }

  function endWith(kind: EnemyKind): void {
    const isDone = lab.attempt(() => editor.edit({ pack: withBoss(editor.draft.pack, index, kind) }));
    if (isDone && kind.role !== "boss")
      lab.say(
        t("A mid-boss cannot end a stage, so this one ends with {enemy} as a full boss.", {
          enemy: kindTitle(kind),
        }),
      );
  }

  const lists = [
    { title: t("In this pack"), waves: editor.draft.pack.waves ?? [] },
    ...STAGES.map((each) => ({ title: t(each.title), waves: each.waves })),
  ];
  return (
    <>
      <PageHeading lab={lab} onRemove={() => set([])}>
        <Item label={title} verbatim aside={<small>{t("Rename")}</small>} onSelect={type("title")} />
      </PageHeading>
      <div class="with-extra">
        <Item label={t("Play it")} first icon={<Glyph name="right" />} onSelect={() => lab.play(built)} />
        <RateStageItem lab={lab} stage={built} />
      </div>
      <h2>{t("Waves")}</h2>
      {waves.map((name, place) => (
        <div class="with-extra" key={place}>
          <Item
            label={`${place + 1}. ${name}`}
            verbatim
            aside={place > 0 && <small>{t("Move up")}</small>}
            disabled={place === 0 && t("It is already the first wave.")}
            onSelect={() => set(["waves"], waves.toSpliced(place, 1).toSpliced(place - 1, 0, name))}
          />
          <Tiles columns={1}>
            <Item label={t(msgIn("removes from a list", "Drop"))} onSelect={() => set(["waves", place])} />
          </Tiles>
        </div>
      ))}
      <AddItem
        count={waves.length}
        most={PACK_LIMITS.waves}
        label={t("Add a wave")}
        onSelect={() => lab.open(() => <WaveLists lists={lists} content={content} onPick={add} />)}
      />
      <Item
        label={t("Boss")}
        icon={<KindSprite kind={boss} fit={[56, 32]} />}
        aside={<small translate={!isOwn(boss)}>{kindTitle(boss)}</small>}
        onSelect={() => pickKind(lab, isBoss, endWith)}
      />
      <Choice
        label={t("Terrain")}
        options={LANDSCAPES}
        name={(each) => t(LANDSCAPE_NAMES[each])}
        value={landscape}
        onChange={(next) => set(["landscape"], next)}
      />
      <Choice
        label={t("Music")}
        options={MUSIC}
        name={(each) => t(MUSIC_NAMES[each])}
        value={music ?? landscape}
        onChange={(next) => set(["music"], next)}
      />
      <Toggle
        label={t("Wait until clear")}
        hint={t("Each wave waits until the one before is gone.")}
        value={untilClear}
        onChange={(next) => set(["untilClear"], next)}
      />
      <Slider
        label={t("Your guns")}
        value={power}
        text={t("Level {power}", { power })}
        min={1}
        max={MAX_POWER}
        step={1}
        onChange={(next) => set(["power"], next)}
      />
      <Item label={t("Briefing")} detail={verbatim(briefing) || t("None yet")} onSelect={type("briefing")} />
    </>
  );
}
