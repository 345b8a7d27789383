/** The pages of one of the pack's enemies: its body, and a boss's attacks. */
import type { VNode } from "preact";
import { BUILT_IN, type EnemyKind, TINTS } from "../../sim/internal.ts";
import { atSkill, type PackAttack, type PackEnemy } from "../../sim/tooling.ts";
import { capitalise } from "../../ui/format.ts";
import { Choice, Item, Tiles } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { numbered, type Path, withAdded, withoutEnemy } from "../editor/pack-edits.ts";
import { KindSprite } from "../widgets/kind-sprite.tsx";
import { Slider } from "../widgets/slider.tsx";
import { NodeList, namesOf } from "./nodes.tsx";
import { PageHeading, type PartProps, partAt } from "./part.tsx";
import { pickKind } from "./pickers.tsx";
import { StateList } from "./states.tsx";
import { askText } from "./text-page.tsx";

const LONGEST_TITLE = 24;
/** The sliders' ranges. A file may exceed them. */
const MOST = { hp: 100, bossHp: 3000, stay: 120, side: 160 };
const NEW_ATTACK = { does: [{ use: "moves.sway" }, { use: "guns.fan" }] };

export function EnemyPage({ lab, index }: PanelProps & { index: number }): VNode | null {
  const path = ["enemies", index];
  const { value: enemy, set } = partAt<PackEnemy>(lab, path);
  const kind = lab.editor.bundle.kinds[index];
  if (!enemy || !kind) return null;
  const rename = (): void =>
    askText(lab, {
      label: "Name",
      value: kind.title,
      longest: LONGEST_TITLE,
      onDone: (title) => set(["title"], title),
    });
  const remove = (): boolean => lab.attempt(() => lab.editor.edit(withoutEnemy(lab.editor.draft, index)));
  return (
    <>
      <PageHeading lab={lab} onRemove={remove}>
        <Item
          label={kind.title}
          verbatim
          icon={<KindSprite kind={kind} fit={34} />}
          aside={<small>Rename</small>}
          onSelect={rename}
        />
      </PageHeading>
      {enemy.attacks ? (
        <AttackList lab={lab} path={path} />
      ) : (
        <StateList lab={lab} path={[...path, "mind"]} />
      )}
      <NodeList
        lab={lab}
        title="Always"
        type="behaviour"
        path={enemy.attacks ? [...path, "habits"] : [...path, "mind", "habits"]}
      />
      <Body lab={lab} path={path} enemy={enemy} kind={kind} />
    </>
  );
}

function Body({ lab, path, enemy, kind }: PartProps & { enemy: PackEnemy; kind: EnemyKind }): VNode {
  const { set } = partAt(lab, path);
  const slider = (label: string, field: Path, value: number, most: number, unit = ""): VNode => (
    <Slider
      label={label}
      value={value}
      text={`${value}${unit}`}
      min={1}
      max={Math.max(most, value)}
      step={most > 1000 ? 50 : 1}
      onChange={(next) => set(field, next)}
    />
  );

  /** The hurtbox follows the sprite. */
  const borrow = ({ name, halfWidth, halfHeight }: EnemyKind): boolean =>
    set([], { ...enemy, look: { ...enemy.look, sprite: name }, size: [2 * halfWidth, 2 * halfHeight] });

  return (
    <>
      <h2>Body</h2>
      <Tiles columns={2}>
        <Item label="Borrow a sprite" onSelect={() => pickKind(lab, () => true, borrow, BUILT_IN)} />
        <Item label="Have one made" disabled={!kind.look?.sprite} onSelect={() => set(["look", "sprite"])} />
      </Tiles>
      <Choice
        label="Colour"
        options={[undefined, ...TINTS]}
        name={(tint) => capitalise(tint ?? "its own")}
        value={kind.look?.tint}
        onChange={(tint) => set(["look", "tint"], tint)}
      />
      {slider(
        "Health",
        ["hp"],
        Math.round(atSkill(kind.hp, lab.sandbox.scene.threat)),
        enemy.attacks ? MOST.bossHp : MOST.hp,
      )}
      {slider("Stays for", ["stay"], kind.stay, MOST.stay, " s")}
      {slider("Width", ["size", 0], enemy.size[0], MOST.side, " px")}
      {slider("Height", ["size", 1], enemy.size[1], MOST.side, " px")}
    </>
  );
}

function AttackList({ lab, path }: PartProps): VNode {
  const attacks = partAt<PackEnemy>(lab, path).value?.attacks ?? [];
  const open = (index: number): void =>
    lab.open(() => <AttackPage lab={lab} path={[...path, "attacks", index]} />);

  function add(): void {
    const attack = {
      name: numbered("attack", attacks),
      title: `Attack ${attacks.length + 1}`,
      share: attacks.at(-1)?.share,
      ...NEW_ATTACK,
    };
    if (lab.edit(withAdded(lab.editor.draft.pack, [...path, "attacks"], attack))) open(attacks.length);
  }

  return (
    <>
      <h2>Attacks</h2>
      {attacks.map(({ name, title, does }, index) => (
        <Item key={name} label={title} verbatim detail={namesOf(does)} onSelect={() => open(index)} />
      ))}
      <Item label="Add an attack" onSelect={add} />
    </>
  );
}

function AttackPage({ lab, path }: PartProps): VNode | null {
  const { value: attack, set } = partAt<PackAttack>(lab, path);
  if (!attack) return null;
  const rename = (): void =>
    askText(lab, {
      label: "Name",
      value: attack.title,
      longest: LONGEST_TITLE,
      onDone: (title) => set(["title"], title),
    });
  return (
    <>
      <PageHeading lab={lab} onRemove={() => set([])}>
        <Item label={attack.title} verbatim aside={<small>Rename</small>} onSelect={rename} />
      </PageHeading>
      <NodeList lab={lab} title="Does" type="behaviour" path={[...path, "does"]} />
      {attack.mind && <StateList lab={lab} path={[...path, "mind"]} />}
      {attack.mind?.habits && (
        <NodeList lab={lab} title="Throughout" type="behaviour" path={[...path, "mind", "habits"]} />
      )}
    </>
  );
}
