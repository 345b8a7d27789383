/** A nemesis, flying behind its own screen: that of a race just flown, those that are kept, or a friend's. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { createExhibit } from "../../app/demo.ts";
import { optionsForOwnStage } from "../../app/run-options.ts";
import { outOf } from "../../i18n/format.ts";
import { msg, msgIn, plural, t } from "../../i18n/index.ts";
import { shareLink } from "../../platform/share.ts";
import { KEPT_NEMESES, nemesesIn } from "../../save/nemeses.ts";
import type { StoredNemesis } from "../../save/save.ts";
import {
  type Content,
  LEVEL_RULES,
  MessageError,
  MODE_RULES,
  nemesisOf,
  range,
  type Stage,
} from "../../sim/internal.ts";
import { type Pack, withOnlyStage } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { useMenus } from "../../ui/kit/menus.tsx";
import { Choice, Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import { Screen } from "../../ui/kit/screen.tsx";
import type { NemesisProps } from "../../ui/lab-module.ts";
import { CopyByHand } from "../../ui/screens/copy-by-hand.tsx";
import { buildDraft, contentWith, draftOf } from "../editor/draft.ts";
import { packedTitle, withCause } from "../format.ts";
import { nemesisLink } from "../nemesis/link.ts";
import { summaryOf } from "../nemesis/traits.ts";
import { readCode } from "../share/pack-io.ts";

interface Opened {
  pack: Pack;
  stage: Stage;
  /** The game with the pack's kinds, and only its stage. */
  content: Content;
}

/** Throws one line that says what is wrong with it. */
function openNemesis(data: unknown): Opened {
  const draft = draftOf(data);
  const bundle = buildDraft(draft);
  const [stage] = bundle.stages;
  if (!stage) throw new MessageError(msg("It has no stage to fight in."));
  return { pack: draft.pack, stage, content: withOnlyStage(contentWith(bundle), stage) };
}

export function Nemesis({ of: world, code }: NemesisProps): VNode | undefined {
  const own = useMemo(() => world && openNemesis(nemesisOf(world)), [world]);
  if (own) return <NemesisCard opened={own} note={t("It was bred against you.")} />;
  return code === undefined ? <KeptNemeses /> : <FriendsNemesis key={code} code={code} />;
}

function originOf({ alert, round, won }: StoredNemesis["nemesis"]): string {
  if (alert === undefined) return t("It was bred against you in Endless, up to round {round}.", { round });
  return won
    ? t("You shot it down at alert {alert}.", { alert })
    : t("It was bred against you at alert {alert}, up to round {round}.", { alert, round });
}

function KeptNemeses(): VNode {
  const kept = nemesesIn(useApp().store.save);
  const [chosen, setChosen] = useState(0);
  // Another tab's race may have shortened the list.
  const index = Math.min(chosen, kept.length - 1);
  const { pack = "", nemesis } = kept[index] as StoredNemesis;
  const opened = useMemo(() => {
    try {
      return openNemesis(JSON.parse(pack));
    } catch (error) {
      return error as Error;
    }
  }, [pack]);
  const choice = (
    <Choice
      label={t("Nemesis")}
      detail={t(plural(KEPT_NEMESES, "The last # is kept", "The last # are kept"))}
      options={range(kept.length)}
      name={(each) => outOf(each + 1, kept.length)}
      value={index}
      onChange={setChosen}
    />
  );
  return opened instanceof Error ? (
    <Screen title={t(nemesis.title)}>
      <Panel>
        <p>{withCause(t("It cannot be opened."), opened)}</p>
      </Panel>
      {choice}
    </Screen>
  ) : (
    <NemesisCard opened={opened} note={originOf(nemesis)}>
      {choice}
    </NemesisCard>
  );
}

/** It takes the title's place until it is put away, so the fight leads back to it. */
function FriendsNemesis({ code }: { code: string }): VNode | undefined {
  const { state, game } = useApp();
  const [opened, setOpened] = useState<Opened>();
  const putAway = (): void => state.change({ nemesis: undefined });
  useEffect(() => {
    readCode(code)
      .then(openNemesis)
      .then(setOpened, (error) =>
        state.change({ nemesis: undefined, notice: withCause(t("That link cannot be used."), error) }),
      );
  }, []);

  function race(): void {
    putAway();
    game.request({ mode: "arms-race" });
  }

  return (
    opened && (
      <NemesisCard
        opened={opened}
        note={t("This nemesis was bred against one pilot. Can you beat it?")}
        onBack={putAway}
        isGift
      >
        <Item
          label={t("Breed your own")}
          icon={<Glyph name="helix" />}
          detail={t(MODE_RULES["arms-race"].summary)}
          onSelect={race}
        />
      </NemesisCard>
    )
  );
}

interface CardProps {
  opened: Opened;
  note: string;
  /** It came in a link. */
  isGift?: boolean;
  onBack?(): void;
  children?: ComponentChildren;
}

function NemesisCard({ opened: { pack, stage, content }, note, isGift, onBack, children }: CardProps): VNode {
  const { game, state, view } = useApp();
  const { open } = useMenus();
  // Safari shares only straight from a tap, so the link is made beforehand.
  const [made, setMade] = useState<{ pack: Pack; link: string }>();
  const link = made?.pack === pack ? made.link : undefined;
  useEffect(() => {
    view.play(createExhibit(stage.boss, content));
    void nemesisLink(pack, location.href).then((link) => setMade({ pack, link }));
  }, [pack]);
  useEffect(() => game.restoreView, []);

  async function send(url: string): Promise<void> {
    const shared = await shareLink(
      url,
      t("Can you beat {nemesis}, a nemesis bred in Softkey Squadron?", { nemesis: packedTitle(pack.name) }),
    );
    if (shared === "copied") state.change({ notice: t("The link is copied. Paste it to a friend.") });
    if (shared === "failed") open(<CopyByHand title={t("Nemesis")} text={url} />);
  }

  function openInLab(): void {
    game.quit();
    state.change({ nemesis: undefined, lab: { nemesis: { pack, arrived: isGift } } });
  }

  return (
    <Screen title={packedTitle(stage.title)} onBack={onBack}>
      <Panel>
        <b>{note}</b>
        <p class="two-lines">{summaryOf(pack, pack.family?.[0]?.wave ?? "")}</p>
      </Panel>
      <div class="with-extra">
        <Item
          label={t(msgIn("a verb", "Fight"))}
          icon={<Glyph name="plane" />}
          first
          onSelect={() => game.request(optionsForOwnStage(content, pack.threat ?? LEVEL_RULES.normal.start))}
        />
        <Tiles columns={2}>
          <Item
            label={t("Send")}
            icon={<Glyph name="envelope" />}
            disabled={!link && t("The link is still being made.")}
            onSelect={() => send(link as string)}
          />
          <Item label={t("Family")} icon={<Glyph name="flask" />} onSelect={openInLab} />
        </Tiles>
      </div>
      {children}
    </Screen>
  );
}
