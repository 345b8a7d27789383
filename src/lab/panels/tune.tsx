/** A slider for every parameter of every behaviour, made from their definitions. */

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { outOf } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { contentKind } from "../../sim/internal.ts";
import { allNodesOf, type LabelledNode, namesFor, paramsOf } from "../../sim/tooling.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Choice, Item } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { aboutOf, titleOf } from "../editor/nodes.ts";
import { type TuningTarget, tuningTargetsOf } from "../editor/tuning-targets.ts";
import { tuneOf, withTune } from "../editor/wave-edits.ts";
import { humanise, isOwn, kindTitle } from "../format.ts";
import { Histogram } from "../widgets/histogram.tsx";
import { ParameterSlider } from "../widgets/parameter-slider.tsx";
import { EnemyPage } from "./enemy.tsx";

export function TunePanel({ lab }: PanelProps): VNode {
  const { wave, content } = lab.sandbox.scene;
  const wanted = lab.tuned.value;
  const targets = useMemo(() => tuningTargetsOf(wave, content), [wave, content]);
  const target =
    targets.find(({ id }) => id === wanted) ?? targets.find(({ kind }) => kind === wanted) ?? targets[0];
  if (!target) return <p class="lab-note">{t("Add a formation under Build, then tune it here.")}</p>;
  const kind = contentKind(content, target.kind);
  const own = lab.editor.draft.pack.enemies?.findIndex(({ name }) => name === target.kind) ?? -1;
  return (
    <>
      {targets.length > 1 && (
        <Choice
          label={kindTitle(kind)}
          verbatim={isOwn(kind)}
          detail={
            target.prefix &&
            // Translators: under the name of a part or an escort, to say whose it is.
            t("with the {enemy}", { enemy: kindTitle(contentKind(content, target.rootKind)) })
          }
          hint={t("Which enemy, part or escort to tune. All of its kind change together.")}
          options={targets}
          name={(each) => outOf(targets.indexOf(each) + 1, targets.length)}
          value={target}
          onChange={({ id }) => {
            lab.tuned.value = id;
          }}
        />
      )}
      {own < 0 ? (
        <Behaviours key={target.id} lab={lab} target={target} />
      ) : (
        <EnemyPage lab={lab} index={own} />
      )}
      <Item
        label={t("Reset")}
        hint={t("Puts every parameter back to the game's own value, which is marked on each slider.")}
        disabled={!tuneOf(wave, target.rootKind) && t("No parameter has been changed.")}
        onSelect={() => lab.attempt(() => lab.editor.editWave(withTune(wave, target.rootKind)))}
      />
    </>
  );
}

function Behaviours({ lab, target }: PanelProps & { target: TuningTarget }): VNode {
  const nodes = allNodesOf(contentKind(lab.sandbox.scene.content, target.kind)).filter(
    ({ parameters }) => Object.keys(parameters).length > 0,
  );
  const [opened, setOpened] = useState(nodes[0]?.label);
  return (
    <>
      {nodes.map((node) => [
        <button
          key={node.label}
          type="button"
          class="row accordion"
          aria-expanded={node.label === opened}
          data-hint={aboutOf(node)}
          onClick={() => setOpened(node.label === opened ? undefined : node.label)}
        >
          <Glyph name="right" />
          <span class="row-text" translate={false}>
            {titleOf(node)}
          </span>{" "}
          <small translate={!!node.phases}>
            {node.phases
              ? t("phase {phases}", { phases: node.phases.join(", ") })
              : humanise(node.label.split(".").slice(0, -1).join(" > "))}
          </small>
        </button>,
        node.label === opened && <Sliders lab={lab} target={target} node={node} />,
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
      {Object.entries(node.parameters).map(([name, parameter]) => {
        const fullName = prefix + namesFor(node, name)[0];
        const set = (value: number): void =>
          editor.editWave(
            withTune(sandbox.scene.wave, rootKind, [fullName, value]),
            `${rootKind}.${fullName}`,
          );
        return [
          name === "meanDelay" && <Histogram gun={node} owner={owner} scene={scene} playback={playback} />,
          <ParameterSlider
            key={name}
            name={name}
            parameter={parameter}
            value={values[name] as number}
            usual={defaults[name] as number}
            onChange={(value) => attempt(() => set(value))}
          />,
        ];
      })}
    </>
  );
}
