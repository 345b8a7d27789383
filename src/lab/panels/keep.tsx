/** Keeping, naming and discarding what the lab has open. */
import type { VNode } from "preact";
import { msgIn, t } from "../../i18n/index.ts";
import { isNemesis } from "../../save/nemeses.ts";
import type { StoredWave } from "../../save/save.ts";
import { MAX_NAME_LENGTH } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { draftOf } from "../editor/draft.ts";
import { dataOf } from "../editor/pack-editor.ts";
import { lessonKeptAs, packTitle } from "../lessons/lessons.ts";
import { askText } from "./text-page.tsx";

/** Whether storage has refused it, so that it lasts only as long as the page. */
function useIsUnsaved({ lab }: PanelProps): boolean {
  return useApp().store.unsaved.waves.some(({ name }) => name === lab.editor.kept?.name);
}

export function KeepItem({ lab }: PanelProps): VNode {
  const { editor, attempt } = lab;
  const isUnsaved = useIsUnsaved({ lab });
  return (
    <Tiles columns={1}>
      <Item
        // Translators: to keep a pack is to save it among the player's own. At most 11 letters.
        label={isUnsaved ? t("Unsaved") : editor.kept ? t("Kept") : t("Keep")}
        disabled={
          !!editor.kept &&
          (isUnsaved
            ? t("Storage is full or blocked. Share it to keep it.")
            : t("It is kept, and so is each change."))
        }
        onSelect={() => attempt(() => editor.keep(), t("It cannot be kept."))}
      />
    </Tiles>
  );
}

export function NameRow({ lab }: PanelProps): VNode {
  const { editor, attempt } = lab;
  const { name } = editor.draft.pack;
  const whereKept = useIsUnsaved({ lab })
    ? t("Cannot save: share it, or lose it")
    : t("Kept under Build. Rename");
  const onDone = (text: string): boolean => attempt(() => editor.keep(text), t("It cannot be kept."));
  return (
    <div class="with-extra">
      <Item
        label={packTitle(name)}
        verbatim
        detail={editor.kept ? whereKept : t("Name it and keep it")}
        onSelect={() => askText(lab, { label: t("Name"), value: name, longest: MAX_NAME_LENGTH, onDone })}
      />
      <KeepItem lab={lab} />
    </div>
  );
}

/** Throws if this release cannot fly it. */
export const openKept = (lab: LabContext, kept: StoredWave): void =>
  lab.load(draftOf(dataOf(kept), lab.editor.base), { kept, lesson: lessonKeptAs(kept.name) });

/** The player's own packs, but for the one that is open. */
export function KeptPacks({ lab }: PanelProps): VNode {
  const others = useApp().store.save.waves.filter(
    (row) => !isNemesis(row) && row.name !== lab.editor.kept?.name,
  );
  return (
    <>
      {others.length > 0 && <h2>{t("Your kept packs")}</h2>}
      {others.map((kept) => (
        <Item
          key={kept.name}
          label={packTitle(kept.name)}
          verbatim
          aside={<small>{t(msgIn("a verb", "Open"))}</small>}
          onSelect={() => lab.attempt(() => openKept(lab, kept), t("That cannot be opened."))}
        />
      ))}
    </>
  );
}

export function DiscardPage({ lab: { editor, origin, close } }: PanelProps): VNode {
  function discard(): void {
    editor.discard();
    // What has arrived is kept as it closes, which would bring it back.
    origin.value = { ...origin.value, arrived: false };
    close();
  }
  return (
    <>
      <Panel title={t("Discard {pack}?", { pack: packTitle(editor.draft.pack.name) })}>
        <p>{t("It stays on the field until you open another pack, and Keep brings it back.")}</p>
      </Panel>
      <Tiles columns={2}>
        <Item label={t("No")} first onSelect={close} />
        <Item label={t("Yes, discard it")} onSelect={discard} />
      </Tiles>
    </>
  );
}
