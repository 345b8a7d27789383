import type { VNode } from "preact";
import { attackId } from "../../career/met.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { LEVEL_WORDS, WEAPON_NAMES } from "../../i18n/names.ts";
import { type Attack, builtInKind, isHeldBack, STAGES, WEAPONS } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Tiles, Toggle } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { LevelChoice } from "./hangar.tsx";
import { XrayToggle } from "./lab.tsx";

export function Practice(): VNode {
  const { game, store } = useApp();
  const { reached, met } = store.save;
  return (
    <Screen title={t("Practice")}>
      {STAGES.map(({ title, midboss, boss }, index) => {
        const stage = index + 1;
        const locked = stage > reached.stage;
        const reachedBoss = stage <= reached.boss;
        return (
          <div class="with-extra with-bosses" key={title}>
            <Item
              label={locked ? t("Stage {stage}", { stage }) : t(title)}
              detail={t(locked ? "Not reached yet" : "No score or medals")}
              disabled={locked && t("Clear stage {stage} to open it.", { stage: stage - 1 })}
              onSelect={() => game.request({ mode: "practice", stage })}
            />
            <Tiles columns={2}>
              {midboss && (
                <BossTile name={midboss} locked={!reachedBoss && (locked || !met.includes(midboss))} />
              )}
              <BossTile name={boss} locked={!reachedBoss} />
            </Tiles>
          </div>
        );
      })}
      <Terms />
    </Screen>
  );
}

function Terms(): VNode {
  const { state } = useApp();
  const { weapon, durable = false } = state.value;
  return (
    <>
      <Choice
        label={t("Guns")}
        options={[undefined, ...WEAPONS]}
        name={(each) => t(each ? WEAPON_NAMES[each] : msgIn("a weapon", "Usual"))}
        value={weapon}
        onChange={(weapon) => state.change({ weapon })}
      />
      <Toggle label={t("Cannot die")} value={durable} onChange={(durable) => state.change({ durable })} />
      <XrayToggle />
      <LevelChoice />
    </>
  );
}

function BossTile({ name, locked }: { name: string; locked: boolean }): VNode {
  const { open } = useMenus();
  const { title, role } = builtInKind(name);
  return (
    <Item
      label={t(locked ? (role === "boss" ? "Boss" : "Mid-boss") : title)}
      icon={locked ? <Glyph name="lock" /> : <Sprite name={name} fit={[64, 36]} />}
      disabled={locked && t("Meet it in the campaign or a mission first.")}
      onSelect={() => open(<Attacks boss={name} />)}
    />
  );
}

function Attacks({ boss }: { boss: string }): VNode {
  const { game, store } = useApp();
  const { title, beat, attacks } = builtInKind(boss);
  const isKnown = (attack: Attack): boolean =>
    !isHeldBack(attack) || store.save.met.includes(attackId(boss, attack));
  // An attack for a harder level shows as a locked tile. The true last fight does not show at all.
  const listed = attacks.filter((attack) => isKnown(attack) || !attack.noContinues);
  const fly = (attack?: number): void => game.request({ mode: "practice", boss, attack });
  return (
    <Screen title={t(title)}>
      <Item
        label={t("Whole fight")}
        icon={<Sprite name={boss} fit={44} />}
        detail={t(beat)}
        onSelect={() => fly()}
      />
      <Tiles columns={[2, 4].includes(listed.length) ? 2 : 3}>
        {listed.map((attack) => {
          const { name, title, form, minLevel } = attack;
          const number = attacks.indexOf(attack) + 1;
          const level = t(LEVEL_WORDS[minLevel]);
          return isKnown(attack) ? (
            <Item
              key={name}
              label={t(title)}
              icon={<Sprite name={form > 1 ? `${boss}-${form}` : boss} fit={[64, 36]} />}
              detail={t("Attack {number}", { number })}
              onSelect={() => fly(number)}
            />
          ) : (
            <Item
              key={name}
              label={t("Attack {number}", { number })}
              icon={<Glyph name="lock" />}
              detail={t("Meet it on {level}", { level })}
              disabled={t("Meet this attack on {level} first.", { level })}
              onSelect={() => fly(number)}
            />
          );
        })}
      </Tiles>
      <Terms />
    </Screen>
  );
}
