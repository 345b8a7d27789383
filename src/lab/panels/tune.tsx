/** A slider for every parameter of every behaviour, made from their definitions. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { namesFor, type Placed, paramsOf, unitsOf } from "../../sim/ai/mind.ts";
import type { Parameter } from "../../sim/ai/parameter.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item } from "../../ui/kit/rows.tsx";
import { capitalise } from "../../ui/words.ts";
import { tuneOf, withTune } from "../scene/edits.ts";
import { type Member, membersOf } from "../scene/members.ts";
import { Histogram } from "../widgets/histogram.tsx";
import { Mark, Slider } from "../widgets/slider.tsx";
import { amount, inWords } from "../words.ts";
import type { PanelProps } from "../workshop.ts";

const STEPS: Record<Parameter["unit"], number> = {
  px: 5,
  "px/s": 5,
  s: 0.05,
  "/s": 0.1,
  "°": 1,
  "°/s": 10,
  share: 0.05,
  count: 1,
};

interface TuneProps extends PanelProps {
  /** A kind, or a member's id. */
  kind: string | undefined;
  onKind(kind: string): void;
}

export function TunePanel({ lab, kind: wanted, onKind }: TuneProps): VNode {
  const { wave } = lab.bench.scene;
  const members = membersOf(wave);
  const member =
    members.find(({ id }) => id === wanted) ?? members.find(({ kind }) => kind === wanted) ?? members[0];
  if (!member) return <p class="aside">Add a formation under Wave, then tune it here.</p>;
  return (
    <>
      {members.length > 1 && (
        <Choice
          label={kindOf(member.kind).title}
          detail={member.prefix && `with the ${kindOf(member.head).title}`}
          hint="Which enemy, part or escort to tune. All of its kind change together."
          options={members}
          name={(each) => `${members.indexOf(each) + 1} of ${members.length}`}
          value={member}
          onChange={({ id }) => onKind(id)}
        />
      )}
      <Behaviours key={member.id} lab={lab} member={member} />
      <Item
        label="Reset"
        hint="Puts every parameter back to the game's own value, which is marked on each slider."
        disabled={!tuneOf(wave, member.head)}
        onSelect={() => lab.act(() => lab.desk.edit(withTune(wave, member.head)))}
      />
    </>
  );
}

function Behaviours({ lab, member }: PanelProps & { member: Member }): VNode {
  const units = unitsOf(kindOf(member.kind).mind).filter(
    ({ parameters }) => Object.keys(parameters).length > 0,
  );
  const [opened, setOpened] = useState(units[0]);
  return (
    <>
      {units.map((unit) => [
        <button
          key={unit.label}
          type="button"
          class="row fold"
          aria-expanded={unit === opened}
          data-hint={unit.about}
          onClick={() => setOpened(unit === opened ? undefined : unit)}
        >
          <Glyph name="right" />
          <span class="row-text">{capitalise(inWords(unit.name))}</span>{" "}
          <small>
            {unit.phases ? `phase ${unit.phases.join(", ")}` : inWords(unit.label.split(".")[0] ?? "")}
          </small>
        </button>,
        unit === opened && <Sliders lab={lab} member={member} unit={unit} />,
      ])}
    </>
  );
}

function Sliders({ lab, member, unit }: PanelProps & { member: Member; unit: Placed }): VNode {
  const { bench, desk, projector, act } = lab;
  const { scene } = bench;
  const { head, prefix } = member;
  const owner = { ...member, skill: scene.threat };
  const [values, shipped] = [paramsOf(unit, owner), paramsOf(unit, { ...owner, tune: {} })];
  return (
    <>
      {Object.entries(unit.parameters).map(([name, { about, min, max, unit: measure }]) => {
        const fullName = prefix + namesFor(unit, name)[0];
        const value = values[name] as number;
        return [
          name === "meanDelay" && <Histogram gun={unit} owner={owner} scene={scene} projector={projector} />,
          <Slider
            key={name}
            label={capitalise(inWords(name))}
            hint={about}
            value={value}
            text={amount(value, measure)}
            min={min}
            max={max}
            step={STEPS[measure]}
            onChange={(next) =>
              act(() => desk.edit(withTune(bench.scene.wave, head, [fullName, next]), `${head}.${fullName}`))
            }
          >
            <Mark share={((shipped[name] as number) - min) / (max - min)} />
          </Slider>,
        ];
      })}
    </>
  );
}
