/** The page of one of the pack's stages. */
import type { VNode } from "preact";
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
import { capitalise } from "../../ui/format.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Choice, Item, Tiles, Toggle } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { withBoss } from "../editor/pack-edits.ts";
import { Slider } from "../widgets/slider.tsx";
import { AddItem, PageHeading, partAt } from "./part.tsx";
import { pickKind, WaveLists } from "./pickers.tsx";
import { RateStageItem } from "./rating.tsx";
import { askText } from "./text-page.tsx";

const LONGEST = { title: 24, briefing: 160 };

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
      label: capitalise(field),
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
      lab.say(`A mid-boss cannot end a stage, so this one ends with ${kind.title} as a full boss.`);
  }

  const lists = [{ title: "In this pack", waves: editor.draft.pack.waves ?? [] }, ...STAGES];
  return (
    <>
      <PageHeading lab={lab} onRemove={() => set([])}>
        <Item label={title} verbatim aside={<small>Rename</small>} onSelect={type("title")} />
      </PageHeading>
      <div class="with-extra">
        <Item label="Play it" first icon={<Glyph name="right" />} onSelect={() => lab.play(built)} />
        <RateStageItem lab={lab} stage={built} />
      </div>
      <h2>Waves</h2>
      {waves.map((name, place) => (
        <div class="with-extra" key={place}>
          <Item
            label={`${place + 1}. ${name}`}
            verbatim
            aside={place > 0 && <small>Move up</small>}
            disabled={place === 0 && "It is already the first wave."}
            onSelect={() => set(["waves"], waves.toSpliced(place, 1).toSpliced(place - 1, 0, name))}
          />
          <Tiles columns={1}>
            <Item label="Drop" onSelect={() => set(["waves", place])} />
          </Tiles>
        </div>
      ))}
      <AddItem
        count={waves.length}
        most={PACK_LIMITS.waves}
        label="Add a wave"
        onSelect={() => lab.open(() => <WaveLists lists={lists} content={content} onPick={add} />)}
      />
      <Item
        label="Boss"
        icon={<KindSprite kind={boss} fit={[56, 32]} />}
        aside={<small>{boss.title}</small>}
        onSelect={() => pickKind(lab, isBoss, endWith)}
      />
      <Choice
        label="Terrain"
        options={LANDSCAPES}
        name={capitalise}
        value={landscape}
        onChange={(next) => set(["landscape"], next)}
      />
      <Choice
        label="Music"
        options={MUSIC}
        name={capitalise}
        value={music ?? landscape}
        onChange={(next) => set(["music"], next)}
      />
      <Toggle
        label="Wait until clear"
        hint="Each wave waits until the one before is gone."
        value={untilClear}
        onChange={(next) => set(["untilClear"], next)}
      />
      <Slider
        label="Your guns"
        value={power}
        text={`Level ${power}`}
        min={1}
        max={MAX_POWER}
        step={1}
        onChange={(next) => set(["power"], next)}
      />
      <Item label="Briefing" detail={briefing || "None yet"} onSelect={type("briefing")} />
    </>
  );
}
