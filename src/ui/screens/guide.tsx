import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createExhibit } from "../../app/demo.ts";
import { outOf } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { builtInKind, KINDS } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { UpgradesItem } from "../race/upgrades.tsx";
import { RivalFileItem } from "./sharing.tsx";

const ROLES = ["fodder", "regular", "obstacle", "part", "midboss", "boss"];

const ALL = Object.values(KINDS)
  .filter(({ role }) => role !== "scenery")
  .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
  .map(({ name }) => name);

/** The first enemy of all is listed from the start, so that the guide is never empty. */
const knownOf = (met: string[]): string[] => ALL.filter((name) => name === "gnat" || met.includes(name));

/** Only so many of the last kinds to be met are marked as new, or a campaign would mark them all. */
const MOST_NEW = 3;

export function Guide(): VNode {
  const { met, studied } = useApp().store.save;
  const known = knownOf(met);
  const latest = [...new Set(["gnat", ...met])].filter((name) => known.includes(name)).slice(-MOST_NEW);
  const { open } = useMenus();
  const unknown = ALL.filter((name) => !known.includes(name));
  return (
    <Screen
      title={t("Field guide")}
      // Translators: How many kinds of enemy the player has met.
      footnote={t("{part} of {whole} met", { part: known.length, whole: ALL.length })}
    >
      {known.includes(KINDS.rival.name) && <RivalFileItem />}
      <UpgradesItem detail={t("What you have found in the Arms Race.")} />
      <Tiles columns={3}>
        {known.map((name) => (
          <Item
            key={name}
            label={t(builtInKind(name).title)}
            icon={
              <span class="portrait">
                <Sprite name={name} fit={[84, 64]} />
              </span>
            }
            detail={
              latest.includes(name) &&
              !studied.includes(name) && <b class="new">{t(msgIn("an enemy in the guide", "New"))}</b>
            }
            onSelect={() => open(<Entry first={name} known={known} />)}
          />
        ))}
      </Tiles>
      {unknown.length > 0 && (
        <Panel title={t("Still out there")}>
          <div class="shadows">
            {unknown.map((name) => (
              <Sprite key={name} name={name} fit={[44, 30]} unknown />
            ))}
          </div>
        </Panel>
      )}
    </Screen>
  );
}

function Entry({ first, known }: { first: string; known: string[] }): VNode {
  const { view, game, store } = useApp();
  const [name, setName] = useState(first);
  const { title, thinks, beat } = builtInKind(name);
  useEffect(() => {
    view.play(createExhibit(name));
    if (!store.save.studied.includes(name))
      store.update((save) => ({ ...save, studied: [...save.studied, name] }));
  }, [name]);
  useEffect(() => game.restoreView, []);
  return (
    <Screen title={t(title)}>
      <Panel>
        <p class="two-lines">
          <b>{t("Its mind:")}</b> {t(thinks)}
        </p>
        <p class="two-lines">
          <b>{t("To beat it:")}</b> {t(beat)}
        </p>
      </Panel>
      <Choice
        label={t("Enemy")}
        first
        options={known}
        name={(each) => outOf(known.indexOf(each) + 1, known.length)}
        value={name}
        onChange={setName}
      />
    </Screen>
  );
}
