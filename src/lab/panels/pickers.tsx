import type { VNode } from "preact";
import { type EnemyKind, KINDS, STAGES, type Wave } from "../../sim/internal.ts";
import { checkWave } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { kindsIn } from "../editor/edits.ts";
import type { PanelProps } from "./props.ts";

/** How many enemy icons fit beside a wave's name. */
const MAX_ICONS = 3;

export function KindPicker({
  filter,
  onPick,
}: {
  filter(kind: EnemyKind): boolean;
  onPick(name: string): void;
}): VNode {
  return (
    <Tiles columns={3}>
      {Object.values(KINDS)
        .filter(filter)
        .map(({ name, title }, index) => (
          <Item
            key={name}
            label={title}
            first={index === 0}
            icon={<Sprite name={name} fit={[80, 36]} />}
            onSelect={() => onPick(name)}
          />
        ))}
    </Tiles>
  );
}

const iconsOf = (wave: Wave): VNode[] =>
  kindsIn(wave)
    .slice(0, MAX_ICONS)
    .map((name) => <Sprite key={name} name={name} fit={28} />);

export function WavePicker({ lab }: PanelProps): VNode {
  const { waves } = useApp().store.save;
  return (
    <>
      {waves.length > 0 && <h2>Your waves</h2>}
      {waves.map((wave) => (
        <Item
          key={wave.name}
          label={wave.name}
          first
          onSelect={() => lab.attempt(() => lab.load(checkWave(wave), true))}
        />
      ))}
      {STAGES.map((stage) => [
        <h2 key={stage.title}>{stage.title}</h2>,
        stage.waves.map((wave) => (
          <Item
            key={wave.name}
            label={wave.name}
            first
            aside={iconsOf(wave)}
            onSelect={() => lab.load(wave)}
          />
        )),
      ])}
    </>
  );
}
