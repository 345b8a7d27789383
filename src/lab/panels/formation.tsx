/** The page of one formation in the wave that is on the field. */

import type { VNode } from "preact";
import { outOf } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { contentKind, LANES, type Squadron, ticks, type Wave } from "../../sim/internal.ts";
import { canChase, canHold, FORMATIONS, fliesPaths, PATHS } from "../../sim/tooling.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Choice, Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { NO_HOLD, withChange, withKind, withoutSquadron } from "../editor/wave-edits.ts";
import { formatValue, isOwn, kindTitle } from "../format.ts";
import { FORMATION_NAMES, PATH_NAMES } from "../names.ts";
import { Slider } from "../widgets/slider.tsx";
import { chasersOf, MIDDLE_LANE, TIME_STEP } from "../widgets/timeline.tsx";
import { pickKind } from "./pickers.tsx";

/** After an edit, seek to this long after the formation spawns. */
const ENTRY_SECONDS = 1.2;
/** The sliders' ranges are smaller than the format's limits, for precision by touch. A file may exceed them. */
const SLIDER_MAX = { count: 16, seconds: 60, hold: 10, dives: 2 };

const ENTRIES = {
  top: { behind: undefined, fromSide: undefined },
  side: { fromSide: 90 },
  behind: { behind: true },
} satisfies Record<string, Partial<Squadron>>;

const ENTRY_NAMES = {
  top: msgIn("comes from", "The top"),
  side: msgIn("comes from", "The side"),
  behind: msgIn("comes from", "Behind"),
};

/** Attempts an edit, then seeks to the formation at index `shown`. */
export const editWave = (
  { attempt, editor, sandbox }: LabContext,
  wave: Wave,
  shown = -1,
  undoGroup?: string,
): boolean =>
  attempt(() => {
    editor.editWave(wave, undoGroup);
    const squadron = wave.squadrons[shown];
    if (squadron) sandbox.seek(ticks(squadron.at + ENTRY_SECONDS));
  });

export function FormationPage({ lab, index }: PanelProps & { index: number }): VNode | null {
  const { wave, threat, content } = lab.sandbox.scene;
  const squadron = wave.squadrons[index];
  if (!squadron) return null;
  const { at, lane = MIDDLE_LANE, count = 1, formation = "line", via, hold, dives = 0 } = squadron;
  const { path = via ? "spline" : "straight" } = squadron;
  const kind = contentKind(content, squadron.enemy);
  const chasers = chasersOf(squadron, threat);
  const change = (fields: Partial<Squadron>): boolean =>
    editWave(
      lab,
      withChange(lab.sandbox.scene.wave, index, fields),
      index,
      `${index}.${Object.keys(fields)}`,
    );

  function remove(): void {
    editWave(lab, withoutSquadron(wave, index));
    lab.close();
  }

  const seconds = (
    label: string,
    value: number,
    max: number,
    step: number,
    fields: (next: number) => Partial<Squadron>,
  ): VNode => (
    <Slider
      label={label}
      value={value}
      text={formatValue(value, "s")}
      min={0}
      max={Math.max(value, max)}
      step={step}
      onChange={(next) => change(fields(next))}
    />
  );

  return (
    <>
      <div class="with-extra page-heading">
        <Item
          label={kindTitle(kind)}
          verbatim={isOwn(kind)}
          first
          icon={<KindSprite kind={kind} fit={34} />}
          aside={<small>{t("Change")}</small>}
          onSelect={() =>
            pickKind(
              lab,
              ({ role }) => role !== "part",
              (next) => editWave(lab, withKind(wave, index, next), index),
            )
          }
        />
        <Tiles columns={1}>
          <Item label={t("Remove")} onSelect={remove} />
        </Tiles>
      </div>
      <Slider
        label={t("Count")}
        value={count}
        text={`${count}`}
        min={1}
        max={Math.max(count, SLIDER_MAX.count)}
        step={1}
        onChange={(next) => change({ count: next })}
      />
      {canChase(kind) && (
        <Slider
          // Translators: how many planes of a formation chase the player.
          label={t("Chasers")}
          value={chasers}
          text={outOf(chasers, count)}
          min={0}
          max={count}
          step={1}
          onChange={(next) => change({ chasers: next, chaserShare: undefined })}
        />
      )}
      <Choice
        label={t("Shape")}
        options={FORMATIONS}
        name={(each) => t(FORMATION_NAMES[each])}
        value={formation}
        onChange={(next) => change({ formation: next })}
      />
      {fliesPaths(kind) && (
        <Choice
          label={t("Path")}
          options={PATHS.filter((each) => via || each !== "spline")}
          name={(each) => t(PATH_NAMES[each])}
          value={path}
          onChange={(next) => change({ path: next })}
        />
      )}
      <Slider
        label={t("Lane")}
        value={lane}
        text={`${lane}`}
        min={1}
        max={LANES}
        step={1}
        onChange={(next) => change({ lane: next })}
      />
      {seconds(t("Comes at"), at, SLIDER_MAX.seconds, TIME_STEP, (next) => ({ at: next }))}
      {kind.layer === "air" && (
        <Choice<keyof typeof ENTRIES>
          label={t("Comes from")}
          options={Object.keys(ENTRIES) as (keyof typeof ENTRIES)[]}
          name={(each) => t(ENTRY_NAMES[each])}
          value={squadron.behind ? "behind" : squadron.fromSide ? "side" : "top"}
          onChange={(entry) => change(ENTRIES[entry])}
        />
      )}
      {canHold(kind) &&
        // Translators: how many seconds a plane keeps its place in the formation.
        seconds(t("Holds a slot"), hold ?? 0, SLIDER_MAX.hold, TIME_STEP, (next) =>
          next ? { hold: next } : NO_HOLD,
        )}
      {hold !== undefined &&
        // Translators: a slider of seconds.
        seconds(t("Dives every"), dives, SLIDER_MAX.dives, 0.1, (next) => ({ dives: next }))}
    </>
  );
}
