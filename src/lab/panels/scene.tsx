import type { VNode } from "preact";
import { type EnemyKind, isBoss, showcase } from "../../sim/internal.ts";
import { capitalise, percent } from "../../ui/format.ts";
import { OpenFileItem } from "../../ui/kit/files.tsx";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item, Tiles, Toggle } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { GUNS, PILOTS, type Scene } from "../sandbox/scene.ts";
import { Slider } from "../widgets/slider.tsx";
import { KindPicker, WavePicker } from "./pickers.tsx";
import type { PanelProps } from "./props.ts";

const MAX_SEED = 20;

export function ScenePanel({ lab, onKind }: PanelProps & { onKind(kind: string): void }): VNode {
  const { sandbox, playback, attempt, open, load } = lab;
  const { wave, pattern } = sandbox.scene;
  const bind = <Name extends keyof Scene>(
    name: Name,
  ): { value: Scene[Name]; onChange(value: Scene[Name]): void } => ({
    value: sandbox.scene[name],
    onChange: (value) => attempt(() => sandbox.change({ [name]: value })),
  });

  function show(kind: string): void {
    load(showcase(kind));
    onKind(kind);
    playback.set({ picked: { kind, id: 0 } });
  }

  const pick = (filter: (kind: EnemyKind) => boolean) => (): void =>
    open(() => <KindPicker filter={filter} onPick={show} />);

  return (
    <>
      <Tiles columns={4}>
        <Item
          label="Enemies"
          icon={<Sprite name="dodger" fit={32} />}
          onSelect={pick((kind) => !isBoss(kind))}
        />
        <Item label="Bosses" icon={<Sprite name="pelican" fit={[56, 32]} />} onSelect={pick(isBoss)} />
        <Item
          label="Waves"
          icon={<Glyph name="flag" />}
          onSelect={() => open(() => <WavePicker lab={lab} />)}
        />
        <Item label="Fly it" icon={<Sprite name="kestrel" fit={32} />} onSelect={lab.fly} />
      </Tiles>
      <p class="lab-note">
        {pattern
          ? `Flying against ${wave.name}. The threat is its rank.`
          : "Tap an enemy to pick it. Drag to fly."}
      </p>
      <Choice label="Pilot" options={PILOTS} name={capitalise} {...bind("pilot")} />
      <Choice label="Your guns" options={GUNS} name={capitalise} {...bind("guns")} />
      <Slider
        label="Threat"
        text={percent(sandbox.scene.threat)}
        min={0}
        max={1}
        step={0.05}
        {...bind("threat")}
      />
      <Toggle label="Threat adapts" {...bind("adaptive")} />
      <Slider label="Seed" text={`${sandbox.scene.seed}`} min={1} max={MAX_SEED} step={1} {...bind("seed")} />
      <OpenFileItem label="Open a BulletML file" glyph="book" onFile={lab.loadFile} />
    </>
  );
}
