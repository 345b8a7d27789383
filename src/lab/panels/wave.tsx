/** The wave editor: the timeline, and a page for each formation. */
import type { VNode } from "preact";
import { kindOf, LANES, type Squadron, ticks, type Wave } from "../../sim/internal.ts";
import { FORMATIONS, MAX_WAVE_SECONDS, PATHS } from "../../sim/tooling.ts";
import { capitalise } from "../../ui/format.ts";
import { Choice, Item, Tiles, Toggle } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { hasBehaviour, withChange, withoutSquadron, withSquadron } from "../editor/edits.ts";
import { formatValue } from "../format.ts";
import { Slider } from "../widgets/slider.tsx";
import { chasersOf, type GridPosition, MIDDLE_LANE, TIME_STEP, Timeline } from "../widgets/timeline.tsx";
import { KindPicker } from "./pickers.tsx";
import type { LabContext, PanelProps } from "./props.ts";
import { RatingPage } from "./rating.tsx";

const NEW_FORMATION = { enemy: "gnat", count: 5, formation: "vee" } as const;
/** Add puts a formation this long after the last. */
const GAP_SECONDS = 2;
/** After an edit, seek to this long after the formation spawns. */
const ENTRY_SECONDS = 1.2;
/** The sliders' ranges are smaller than the format's limits, for precision by touch. A file may exceed them. */
const SLIDER_MAX = { count: 16, seconds: 60 };

/** Applies an edit and saves the wave, so that no work is lost. Then seeks to the formation at index `shown`. */
function edit(
  { attempt, editor, sandbox }: LabContext,
  wave: Wave,
  shown?: number,
  undoGroup?: string,
): Promise<void> {
  return attempt(() => {
    editor.edit(wave, undoGroup);
    if (!editor.saved) editor.save();
    const squadron = wave.squadrons[shown ?? -1];
    if (squadron) sandbox.seek(ticks(squadron.at + ENTRY_SECONDS));
  });
}

export function WavePanel({ lab }: PanelProps): VNode {
  const { sandbox, editor, playback } = lab;
  const { wave } = sandbox.scene;
  const openFormation = (index: number): void => lab.open(() => <FormationPage lab={lab} index={index} />);

  async function add(position: GridPosition): Promise<void> {
    const index = wave.squadrons.length;
    await edit(lab, withSquadron(wave, { ...position, ...NEW_FORMATION }), index);
    if (index === 0) playback.set({ playing: true });
    if (sandbox.scene.wave.squadrons[index]) openFormation(index);
  }

  const next = Math.min(MAX_WAVE_SECONDS, Math.max(0, ...wave.squadrons.map(({ at }) => at + GAP_SECONDS)));
  return (
    <>
      <div class="toolbar">
        <Tiles columns={4}>
          <Item label="New" onSelect={() => lab.load({ name: "My wave", squadrons: [] })} />
          <Item label="Add" first onSelect={() => add({ at: next, lane: MIDDLE_LANE })} />
          <Item label="Undo" disabled={!editor.canUndo} onSelect={() => lab.attempt(editor.undo)} />
          <Item
            label="Rate it"
            disabled={wave.squadrons.length === 0}
            onSelect={() => lab.open(() => <RatingPage lab={lab} />)}
          />
        </Tiles>
      </div>
      <Timeline
        scene={sandbox.scene}
        playback={playback}
        onAdd={add}
        onMove={(index, position) => edit(lab, withChange(wave, index, position), index)}
        onOpen={openFormation}
      />
    </>
  );
}

function FormationPage({ lab, index }: PanelProps & { index: number }): VNode | null {
  const { wave, threat } = lab.sandbox.scene;
  const squadron = wave.squadrons[index];
  if (!squadron) return null;
  const { enemy, at, lane = MIDDLE_LANE, count = 1, formation = "line", via, behind = false } = squadron;
  const { path = via ? "spline" : "straight" } = squadron;
  const { title, layer } = kindOf(enemy);
  const chasers = chasersOf(squadron, threat);
  const change = (fields: Partial<Squadron>): Promise<void> =>
    edit(lab, withChange(lab.sandbox.scene.wave, index, fields), index, `${index}.${Object.keys(fields)}`);

  function pick(name: string): void {
    change({ enemy: name, ...(kindOf(name).role !== "fodder" && { count: 1 }) });
    lab.close();
  }

  function remove(): void {
    edit(lab, withoutSquadron(wave, index));
    lab.close();
  }

  return (
    <>
      <div class="with-extra">
        <Item
          label={title}
          first
          icon={<Sprite name={enemy} fit={34} />}
          aside={<small>Change</small>}
          onSelect={() => lab.open(() => <KindPicker filter={({ role }) => role !== "part"} onPick={pick} />)}
        />
        <Tiles columns={1}>
          <Item label="Remove" onSelect={remove} />
        </Tiles>
      </div>
      <Slider
        label="Count"
        value={count}
        text={`${count}`}
        min={1}
        max={Math.max(count, SLIDER_MAX.count)}
        step={1}
        onChange={(next) => change({ count: next })}
      />
      {hasBehaviour(enemy, "flaggedChase") && (
        <Slider
          label="Chasers"
          value={chasers}
          text={`${chasers} of ${count}`}
          min={0}
          max={count}
          step={1}
          onChange={(next) => change({ chasers: next, chaserShare: undefined })}
        />
      )}
      <Choice
        label="Shape"
        options={FORMATIONS}
        name={capitalise}
        value={formation}
        onChange={(next) => change({ formation: next })}
      />
      {hasBehaviour(enemy, "pattern") && (
        <Choice
          label="Path"
          options={PATHS.filter((each) => via || each !== "spline")}
          name={capitalise}
          value={path}
          onChange={(next) => change({ path: next })}
        />
      )}
      <Slider
        label="Lane"
        value={lane}
        text={`${lane}`}
        min={1}
        max={LANES}
        step={1}
        onChange={(next) => change({ lane: next })}
      />
      <Slider
        label="Comes at"
        value={at}
        text={formatValue(at, "s")}
        min={0}
        max={Math.max(at, SLIDER_MAX.seconds)}
        step={TIME_STEP}
        onChange={(next) => change({ at: next })}
      />
      {layer === "air" && (
        <Toggle
          label="From behind"
          value={behind}
          onChange={(next) => change({ behind: next || undefined })}
        />
      )}
    </>
  );
}
