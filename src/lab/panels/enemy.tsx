/** The pages of one of the pack's enemies: its body, and a boss's attacks. */
import type { VNode } from "preact";
import { msgIn, t } from "../../i18n/index.ts";
import type { Parameter } from "../../sim/ai/index.ts";
import { BUILT_IN, type EnemyKind, showcase, TINTS } from "../../sim/internal.ts";
import { atSkill, PACK_LIMITS, type PackAttack, type PackEnemy } from "../../sim/tooling.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Choice, Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { namesOf } from "../editor/nodes.ts";
import { numbered, sizeOf, withAdded, withoutEnemy, withSize, withValue } from "../editor/pack-edits.ts";
import { kindsIn } from "../editor/wave-edits.ts";
import { formatValue, kindTitle } from "../format.ts";
import { draftOfLesson } from "../lessons/lessons.ts";
import { TINT_NAMES } from "../names.ts";
import { showsWave } from "../sandbox/scene.ts";
import { Slider } from "../widgets/slider.tsx";
import { NodeList } from "./nodes.tsx";
import { AddItem, PageHeading, type PartProps, partAt, verbatim } from "./part.tsx";
import { pickKind } from "./pickers.tsx";
import { StateList } from "./states.tsx";
import { askText } from "./text-page.tsx";

/** The sliders' ranges. A file may exceed them. */
const MOST = { hp: 100, bossHp: 3000, stay: 120, side: 160 };
const NEW_ATTACK = { does: [{ use: "moves.sway" }, { use: "guns.fan" }] };

/** Opens the page of one of the pack's enemies, and puts it on the field unless it is there already. */
export function openEnemy(lab: LabContext, index: number): void {
  const { editor, playback } = lab;
  const { name, role } = editor.bundle.kinds[index] as EnemyKind;
  const isThere = showsWave(lab.sandbox.scene) && kindsIn(editor.draft.wave).includes(name);
  if (role !== "part" && !isThere) editor.show(showcase(name));
  playback.set({ playing: true, picked: { kind: name, id: 0 } });
  lab.open(() => <EnemyPage lab={lab} index={index} />);
}

/** Asks for a new title for the enemy or the attack at `path`. */
const rename = ({ lab, path }: PartProps, value: string): void =>
  askText(lab, {
    label: t("Name"),
    value,
    longest: PACK_LIMITS.title,
    onDone: (title) => partAt(lab, path).set(["title"], title),
  });

export function EnemyPage({ lab, index }: PanelProps & { index: number }): VNode | null {
  const path = ["enemies", index];
  const { value: enemy, set } = partAt<PackEnemy>(lab, path);
  const kind = lab.editor.bundle.kinds[index];
  if (!enemy || !kind) return null;
  // A lesson's enemy comes first, and needs the room more than a name.
  const lesson = index === 0 ? lab.origin.value.lesson : undefined;
  const remove = (): boolean =>
    lab.attempt(() => lab.editor.edit(withoutEnemy(lab.editor.draft, lab.editor.bundle.kinds, index)));
  return (
    <>
      {!lesson && (
        <PageHeading lab={lab} onRemove={remove}>
          <Item
            label={kindTitle(kind)}
            verbatim
            icon={<KindSprite kind={kind} fit={34} />}
            aside={<small>{t("Rename")}</small>}
            onSelect={() => rename({ lab, path }, kind.title)}
          />
        </PageHeading>
      )}
      {enemy.attacks ? (
        <AttackList lab={lab} path={path} />
      ) : (
        <StateList lab={lab} path={[...path, "mind"]} />
      )}
      <NodeList
        lab={lab}
        // Translators: a heading over the behaviours that an enemy runs in every state.
        title={t("Always")}
        type="behaviour"
        path={enemy.attacks ? [...path, "habits"] : [...path, "mind", "habits"]}
      />
      <Body lab={lab} path={path} enemy={enemy} kind={kind} />
      {lesson && (
        <Item
          label={t("Start the lesson again")}
          onSelect={() => set([], draftOfLesson(lesson).pack.enemies?.[0])}
        />
      )}
    </>
  );
}

function Body({ lab, path, enemy, kind }: PartProps & { enemy: PackEnemy; kind: EnemyKind }): VNode {
  const { set } = partAt(lab, path);
  const slider = (
    label: string,
    value: number,
    most: number,
    unit: Parameter["unit"],
    onChange: (next: number) => void,
  ): VNode => (
    <Slider
      label={label}
      value={value}
      text={formatValue(value, unit)}
      min={1}
      max={Math.max(most, value)}
      step={most > 1000 ? 50 : 1}
      onChange={onChange}
    />
  );

  /** The hurtbox follows the sprite. */
  const borrow = ({ name, halfWidth, halfHeight }: EnemyKind): boolean =>
    set([], withSize({ ...enemy, look: { ...enemy.look, sprite: name } }, [2 * halfWidth, 2 * halfHeight]));

  const [width, height] = sizeOf(enemy);
  const resize = (size: PackEnemy["size"]): boolean =>
    lab.edit(withValue(lab.editor.draft.pack, path, withSize(enemy, size)), `${path}.size`);

  return (
    <>
      <h2>{t("Body")}</h2>
      <Tiles columns={2}>
        <Item label={t("Borrow a sprite")} onSelect={() => pickKind(lab, () => true, borrow, BUILT_IN)} />
        <Item
          // Translators: has a sprite generated for this enemy.
          label={t("Have one made")}
          disabled={!kind.look?.sprite && t("It already has a sprite made for it.")}
          onSelect={() => set(["look", "sprite"])}
        />
      </Tiles>
      <Choice
        label={t("Colour")}
        options={[undefined, ...TINTS]}
        name={(tint) => t(tint ? TINT_NAMES[tint] : msgIn("a colour", "Its own"))}
        value={kind.look?.tint}
        onChange={(tint) => set(["look", "tint"], tint)}
      />
      {slider(
        t("Health"),
        Math.round(atSkill(kind.hp, lab.sandbox.scene.threat)),
        enemy.attacks ? MOST.bossHp : MOST.hp,
        "count",
        (hp) => set(["hp"], hp),
      )}
      {slider(t("Stays for"), kind.stay, MOST.stay, "s", (stay) => set(["stay"], stay))}
      {slider(t("Width"), Math.round(width), MOST.side, "px", (next) => resize([next, height]))}
      {slider(t("Height"), Math.round(height), MOST.side, "px", (next) => resize([width, next]))}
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
      title: t("Attack {number}", { number: attacks.length + 1 }),
      share: attacks.at(-1)?.share,
      ...NEW_ATTACK,
    };
    if (lab.edit(withAdded(lab.editor.draft.pack, [...path, "attacks"], attack))) open(attacks.length);
  }

  return (
    <>
      <h2>{t("Attacks")}</h2>
      {attacks.map(({ name, title, does }, index) => (
        <Item
          key={name}
          label={title}
          verbatim
          detail={verbatim(namesOf(does))}
          onSelect={() => open(index)}
        />
      ))}
      <AddItem count={attacks.length} most={PACK_LIMITS.attacks} label={t("Add an attack")} onSelect={add} />
    </>
  );
}

function AttackPage({ lab, path }: PartProps): VNode | null {
  const { value: attack, set } = partAt<PackAttack>(lab, path);
  if (!attack) return null;
  const isOnly = partAt<PackAttack[]>(lab, path.slice(0, -1)).value?.length === 1;
  return (
    <>
      <PageHeading
        lab={lab}
        needed={isOnly && t("A boss needs at least one attack. Add another first.")}
        onRemove={() => set([])}
      >
        <Item
          label={attack.title}
          verbatim
          aside={<small>{t("Rename")}</small>}
          onSelect={() => rename({ lab, path }, attack.title)}
        />
      </PageHeading>
      <NodeList lab={lab} title={t("Does")} type="behaviour" path={[...path, "does"]} />
      {attack.mind && <StateList lab={lab} path={[...path, "mind"]} />}
      {attack.mind?.habits && (
        <NodeList
          lab={lab}
          // Translators: a heading over the behaviours that run all through one attack.
          title={t("Throughout")}
          type="behaviour"
          path={[...path, "mind", "habits"]}
        />
      )}
    </>
  );
}
