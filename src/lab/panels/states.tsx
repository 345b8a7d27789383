/** The pages of a mind's states. */
import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { LEAVE, TELLS } from "../../sim/internal.ts";
import { PACK_LIMITS, type PackMind, type PackState } from "../../sim/tooling.ts";
import { Choice, Item, Tiles } from "../../ui/kit/rows.tsx";
import { freeStateNames, namesOf, titleOf } from "../editor/nodes.ts";
import { startingIn, withoutState } from "../editor/pack-edits.ts";
import { codeLabel, humanise } from "../format.ts";
import { NodeList } from "./nodes.tsx";
import { AddItem, PageHeading, type PartProps, partAt, verbatim } from "./part.tsx";

const summaryOf = ({ does, exits = [] }: PackState): string =>
  [namesOf(does) || t("Waits"), ...new Set(exits.map(({ to }) => humanise(to)))].join(" > ");

/** `path` leads to the mind. */
export function StateList({ lab, path }: PartProps): VNode {
  const { value: mind, set } = partAt<PackMind>(lab, path);
  const { states = {} } = mind ?? {};
  const open = (name: string): void => lab.open(() => <StatePage lab={lab} path={path} name={name} />);

  function add(name: string): void {
    lab.close();
    if (set(["states", name], {})) open(name);
  }

  const names = (): VNode => (
    <Tiles columns={3}>
      {freeStateNames(lab.editor.draft.pack, path).map((name) => (
        <Item key={name} label={titleOf({ name })} verbatim onSelect={() => add(name)} />
      ))}
    </Tiles>
  );

  return (
    <>
      <h2>{t("States")}</h2>
      {Object.entries(states).map(([name, state], index) => (
        <Item
          key={name}
          label={titleOf({ name })}
          verbatim
          first={index === 0}
          detail={verbatim(summaryOf(state))}
          onSelect={() => open(name)}
        />
      ))}
      <AddItem
        count={Object.keys(states).length}
        most={PACK_LIMITS.states}
        label={t("Add a state")}
        onSelect={() => lab.open(names)}
      />
    </>
  );
}

function StatePage({ lab, path, name }: PartProps & { name: string }): VNode | null {
  const { value: mind, set } = partAt<PackMind>(lab, path);
  const state = mind?.states[name];
  if (!mind || !state) return null;
  const [first, ...others] = Object.keys(mind.states);
  const targets = [...Object.keys(mind.states).filter((each) => each !== name), LEAVE, name];
  const here = [...path, "states", name];
  return (
    <>
      <PageHeading
        lab={lab}
        needed={others.length === 0 && t("A mind needs at least one state. Add another first.")}
        onRemove={() => set([], withoutState(mind, name))}
      >
        <Item
          label={titleOf({ name })}
          verbatim
          detail={name === first ? t("It starts here") : t("Tap to start here")}
          disabled={name === first && t("It already starts in this state.")}
          onSelect={() => set([], startingIn(mind, name))}
        />
      </PageHeading>
      <NodeList
        lab={lab}
        // Translators: a heading over the behaviours of one state.
        title={t("Does")}
        type="behaviour"
        path={[...here, "does"]}
      />
      <NodeList lab={lab} title={t("Exits")} type="condition" path={[...here, "exits"]} targets={targets} />
      <Choice
        label={t("Sign")}
        hint={t("What it shows the player while it is in this state.")}
        options={[undefined, ...TELLS]}
        name={(tell) => (tell ? codeLabel(tell) : t("None"))}
        verbatim
        value={state.tell}
        onChange={(tell) => set(["states", name, "tell"], tell)}
      />
    </>
  );
}
