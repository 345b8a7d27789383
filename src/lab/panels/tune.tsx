/** A slider for every parameter of every behaviour, made from their definitions. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { namesFor, type Placed, paramsOf, unitsOf } from "../../sim/ai/mind.ts";
import type { Parameter } from "../../sim/ai/parameter.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item } from "../../ui/kit/rows.tsx";
import { capitalise } from "../../ui/words.ts";
import { kindsIn, tuneOf, withTune } from "../scene/edits.ts";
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
  kind: string | undefined;
  onKind(kind: string): void;
}

export function TunePanel({ lab, kind: wanted, onKind }: TuneProps): VNode {
  const { wave } = lab.bench.scene;
  const kinds = kindsIn(wave);
  const kind = kinds.find((each) => each === wanted) ?? kinds[0];
  if (!kind) return <p class="aside">Add a formation under Wave, then tune it here.</p>;
  return (
    <>
      {kinds.length > 1 && (
        <Choice
          label={kindOf(kind).title}
          hint="Which kind of enemy to tune. All of that kind in the wave change together."
          options={kinds}
          name={(each) => `${kinds.indexOf(each) + 1} of ${kinds.length}`}
          value={kind}
          onChange={onKind}
        />
      )}
      <Behaviours key={kind} lab={lab} kind={kind} />
      <Item
        label="Reset"
        hint="Puts every parameter back to the game's own value, which is marked on each slider."
        disabled={!tuneOf(wave, kind)}
        onSelect={() => lab.act(() => lab.desk.edit(withTune(wave, kind)))}
      />
    </>
  );
}

function Behaviours({ lab, kind }: PanelProps & { kind: string }): VNode {
  const units = unitsOf(kindOf(kind).mind).filter(({ parameters }) => Object.keys(parameters).length > 0);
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
        unit === opened && <Sliders lab={lab} kind={kind} unit={unit} />,
      ])}
    </>
  );
}

function Sliders({ lab, kind, unit }: PanelProps & { kind: string; unit: Placed }): VNode {
  const { bench, desk, projector, act } = lab;
  const { scene } = bench;
  const owner = { kind, skill: scene.threat, tune: tuneOf(scene.wave, kind) ?? {} };
  const [values, shipped] = [paramsOf(unit, owner), paramsOf(unit, { ...owner, tune: {} })];
  return (
    <>
      {Object.entries(unit.parameters).map(([name, { about, min, max, unit: measure }]) => {
        const [fullName = name] = namesFor(unit, name);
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
              act(() => desk.edit(withTune(bench.scene.wave, kind, [fullName, next]), `${kind}.${fullName}`))
            }
          >
            <Mark share={((shipped[name] as number) - min) / (max - min)} />
          </Slider>,
        ];
      })}
    </>
  );
}
