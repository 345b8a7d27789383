import type { VNode } from "preact";
import { percent } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { type EnemyKind, isBoss, showcase } from "../../sim/internal.ts";
import { OpenFileItem } from "../../ui/kit/files.tsx";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item, Tiles, Toggle } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import type { PanelProps } from "../context.ts";
import { contentsText, packedTitle } from "../format.ts";
import { GUN_NAMES, pilotName } from "../names.ts";
import { GUNS, PILOTS, type Scene } from "../sandbox/scene.ts";
import { Slider } from "../widgets/slider.tsx";
import { FamilyItem } from "./family.tsx";
import { KeepItem } from "./keep.tsx";
import { pickKind, WavePicker } from "./pickers.tsx";
import { openRating, RateStageItem } from "./rating.tsx";
import { Warnings } from "./warnings.tsx";

const MAX_SEED = 20;

export function ScenePanel({ lab }: PanelProps): VNode {
  const { sandbox, editor, playback, attempt, open } = lab;
  const { pack, pattern } = editor.draft;
  const { wave, flight, pilots = [] } = sandbox.scene;
  const bind = <Name extends keyof Scene>(
    name: Name,
  ): { value: Scene[Name]; onChange(value: Scene[Name]): void } => ({
    value: sandbox.scene[name],
    onChange: (value) => attempt(() => sandbox.change({ [name]: value })),
  });

  /** The threat is kept with the pack. */
  function setThreat(threat: number): void {
    sandbox.change({ threat });
    if (editor.kept) editor.keep();
  }

  function show(kind: EnemyKind): void {
    lab.lookAt(showcase(kind.name));
    lab.tuned.value = kind.name;
    playback.set({ picked: { kind: kind.name, id: 0 } });
  }

  const pick = (filter: (kind: EnemyKind) => boolean) => (): void =>
    pickKind(lab, filter, (kind) => attempt(() => show(kind), t("That cannot be shown alone.")));

  let note = t("Tap an enemy to pick it. Drag to fly.");
  if (pattern) note = t("Flying against {pattern}. The threat is its rank.", { pattern: pack.name });
  if (flight) note = t("This is a recorded flight. Change anything below, or drag, to leave it.");

  return (
    <>
      {lab.origin.value.arrived && !pattern && (
        <div class="with-extra">
          <Item
            label={pack.name}
            verbatim
            detail={t("Arrived: {contents}, at {threat} threat", {
              contents: contentsText(pack),
              threat: percent(sandbox.scene.threat),
            })}
            onSelect={() => lab.goTo("Build")}
          />
          <KeepItem lab={lab} />
        </div>
      )}
      {[...editor.bundle.stages, ...editor.module.stages].map((stage, index) => (
        <div key={index} class="with-extra">
          <Item
            label={t("Play {stage}", { stage: packedTitle(stage.title) })}
            verbatim
            icon={<Glyph name="right" />}
            detail={t(stage.briefing)}
            onSelect={() => lab.play(stage)}
          />
          <RateStageItem lab={lab} stage={stage} />
        </div>
      ))}
      {pack.family && <FamilyItem lab={lab} />}
      <Tiles columns={5}>
        <Item
          // Translators: one of five tiles across, with about 8 letters to a line.
          label={t("Enemies")}
          icon={<Sprite name="dodger" fit={32} />}
          onSelect={pick((kind) => !isBoss(kind))}
        />
        <Item
          // Translators: one of five tiles across, with about 8 letters to a line.
          label={t("Bosses")}
          icon={<Sprite name="pelican" fit={[56, 32]} />}
          onSelect={pick(isBoss)}
        />
        <Item
          // Translators: one of five tiles across, with about 8 letters to a line.
          label={t("Waves")}
          icon={<Glyph name="flag" />}
          onSelect={() => open(() => <WavePicker lab={lab} />)}
        />
        <Item
          // Translators: one of five tiles across, with about 8 letters to a line.
          label={t("Fly it")}
          icon={<Sprite name="kestrel" fit={32} />}
          onSelect={lab.fly}
        />
        <Item
          // Translators: one of five tiles across, with about 8 letters to a line.
          label={t("Rate it")}
          icon={<Glyph name="graph" />}
          hint={t("How hard is it, where is it safe, and can it be cheesed?")}
          disabled={wave.squadrons.length === 0 && !flight && t("Add a squadron first.")}
          onSelect={() => openRating(lab)}
        />
      </Tiles>
      <Warnings lab={lab} />
      <p class="lab-note">{note}</p>
      <Choice<string>
        label={t("Pilot")}
        options={[...PILOTS, ...pilots.map(({ name }) => name)]}
        name={pilotName}
        {...bind("pilot")}
        {...(flight && { value: "recorded" })}
      />
      <Choice label={t("Your guns")} options={GUNS} name={(each) => t(GUN_NAMES[each])} {...bind("guns")} />
      <Slider
        label={t("Threat")}
        text={percent(sandbox.scene.threat)}
        min={0}
        max={1}
        step={0.05}
        value={sandbox.scene.threat}
        onChange={(threat) => attempt(() => setThreat(threat))}
      />
      <Toggle label={t("Threat adapts")} {...bind("adaptive")} />
      <Slider
        // Translators: the number that the random choices start from.
        label={t("Seed")}
        text={`${sandbox.scene.seed}`}
        min={1}
        max={Math.max(MAX_SEED, sandbox.scene.seed)}
        step={1}
        {...bind("seed")}
      />
      <OpenFileItem label={t("Open a BulletML file")} glyph="book" onFile={lab.loadFile} />
    </>
  );
}
