/** A slider for every parameter of every behaviour, made from their definitions. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Parameter } from "../../sim/ai/index.ts";
import { kindOf } from "../../sim/internal.ts";
import { allNodesOf, type LabelledNode, namesFor, paramsOf } from "../../sim/tooling.ts";
import { capitalise } from "../../ui/format.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item } from "../../ui/kit/rows.tsx";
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
  const nodes = allNodesOf(kindOf(target.kind)).filter(
    ({ parameters }) => Object.keys(parameters).length > 0,
  );
  const [opened, setOpened] = useState(nodes[0]);
  return (
    <>
      {nodes.map((node) => [
        <button
          key={node.label}
          type="button"
          class="row accordion"
          aria-expanded={node === opened}
          data-hint={node.about}
          onClick={() => setOpened(node === opened ? undefined : node)}
        >
          <Glyph name="right" />
          <span class="row-text">{capitalise(humanise(node.name))}</span>{" "}
          <small>
            {node.phases ? `phase ${node.phases.join(", ")}` : humanise(node.label.split(".")[0] ?? "")}
          </small>
        </button>,
        node === opened && <Sliders lab={lab} target={target} node={node} />,
      ])}
    </>
  );
}

function Sliders({ lab, target, node }: PanelProps & { target: TuningTarget; node: LabelledNode }): VNode {
  const { sandbox, editor, playback, attempt } = lab;
  const { scene } = sandbox;
  const { rootKind, prefix } = target;
  const owner = { ...target, skill: scene.threat };
  const [values, defaults] = [paramsOf(node, owner), paramsOf(node, { ...owner, tune: {} })];
  return (
    <>
      {Object.entries(node.parameters).map(([name, { about, min, max, unit }]) => {
        const fullName = prefix + namesFor(node, name)[0];
        const value = values[name] as number;
        return [
          name === "meanDelay" && <Histogram gun={node} owner={owner} scene={scene} playback={playback} />,
          <Slider
            key={name}
            label={capitalise(humanise(name))}
            hint={about}
            value={value}
            text={formatValue(value, unit)}
            min={min}
            max={max}
            step={STEPS[unit]}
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
