/** A slider for every parameter of every behaviour, made from their definitions. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { namesFor, type Placed, paramsOf, unitsOf } from "../../sim/ai/mind.ts";
import type { Parameter } from "../../sim/ai/parameter.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item } from "../../ui/kit/rows.tsx";
import { capitalise } from "../../ui/words.ts";
import { tuneOf, withTune } from "../editor/edits.ts";
import { type TuningTarget, tuningTargetsOf } from "../editor/tuning-targets.ts";
import { formatValue, humanise } from "../format.ts";
import { Histogram } from "../widgets/histogram.tsx";
import { Mark, Slider } from "../widgets/slider.tsx";
import type { PanelProps } from "./props.ts";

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
  /** An enemy kind, or a tuning target's id. */
  kind: string | undefined;
  onKind(kind: string): void;
}

export function TunePanel({ lab, kind: wanted, onKind }: TuneProps): VNode {
  const { wave } = lab.sandbox.scene;
  const targets = tuningTargetsOf(wave);
  const target =
    targets.find(({ id }) => id === wanted) ?? targets.find(({ kind }) => kind === wanted) ?? targets[0];
  if (!target) return <p class="lab-note">Add a formation under Wave, then tune it here.</p>;
  return (
    <>
      {targets.length > 1 && (
        <Choice
          label={kindOf(target.kind).title}
          detail={target.prefix && `with the ${kindOf(target.rootKind).title}`}
          hint="Which enemy, part or escort to tune. All of its kind change together."
          options={targets}
          name={(each) => `${targets.indexOf(each) + 1} of ${targets.length}`}
          value={target}
          onChange={({ id }) => onKind(id)}
        />
      )}
      <Behaviours key={target.id} lab={lab} target={target} />
      <Item
        label="Reset"
        hint="Puts every parameter back to the game's own value, which is marked on each slider."
        disabled={!tuneOf(wave, target.rootKind)}
        onSelect={() => lab.attempt(() => lab.editor.edit(withTune(wave, target.rootKind)))}
      />
    </>
  );
}

function Behaviours({ lab, target }: PanelProps & { target: TuningTarget }): VNode {
  const units = unitsOf(kindOf(target.kind).mind).filter(
    ({ parameters }) => Object.keys(parameters).length > 0,
  );
  const [opened, setOpened] = useState(units[0]);
  return (
    <>
      {units.map((unit) => [
        <button
          key={unit.label}
          type="button"
          class="row accordion"
          aria-expanded={unit === opened}
          data-hint={unit.about}
          onClick={() => setOpened(unit === opened ? undefined : unit)}
        >
          <Glyph name="right" />
          <span class="row-text">{capitalise(humanise(unit.name))}</span>{" "}
          <small>
            {unit.phases ? `phase ${unit.phases.join(", ")}` : humanise(unit.label.split(".")[0] ?? "")}
          </small>
        </button>,
        unit === opened && <Sliders lab={lab} target={target} unit={unit} />,
      ])}
    </>
  );
}

function Sliders({ lab, target, unit }: PanelProps & { target: TuningTarget; unit: Placed }): VNode {
  const { sandbox, editor, playback, attempt } = lab;
  const { scene } = sandbox;
  const { rootKind, prefix } = target;
  const owner = { ...target, skill: scene.threat };
  const [values, defaults] = [paramsOf(unit, owner), paramsOf(unit, { ...owner, tune: {} })];
  return (
    <>
      {Object.entries(unit.parameters).map(([name, { about, min, max, unit: measure }]) => {
        const fullName = prefix + namesFor(unit, name)[0];
        const value = values[name] as number;
        return [
          name === "meanDelay" && <Histogram gun={unit} owner={owner} scene={scene} playback={playback} />,
          <Slider
            key={name}
            label={capitalise(humanise(name))}
            hint={about}
            value={value}
            text={formatValue(value, measure)}
            min={min}
            max={max}
            step={STEPS[measure]}
            onChange={(next) =>
              attempt(() =>
                editor.edit(
                  withTune(sandbox.scene.wave, rootKind, [fullName, next]),
                  `${rootKind}.${fullName}`,
                ),
              )
            }
          >
            <Mark share={((defaults[name] as number) - min) / (max - min)} />
          </Slider>,
        ];
      })}
    </>
  );
}
