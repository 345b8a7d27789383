import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { identify } from "../../app/identify.ts";
import { followLink } from "../../app/links.ts";
import { reasonOf } from "../../i18n/errors.ts";
import { msgIn, t } from "../../i18n/index.ts";
import type { Link } from "../../platform/links.ts";
import { readReplayFile } from "../../replay/file.ts";
import { useApp } from "../context.ts";
import { OpenFileItem } from "../kit/files.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { useImport } from "./import-save.tsx";
import { ReplayScreen } from "./replays.tsx";

/** The one way in for links, codes and files. On an iPhone a link opens Safari, so the installed game has no other. */
export function Open(): VNode {
  const { state, game } = useApp();
  const { open, close } = useMenus();
  const { importFrom, question } = useImport(close);
  const [text, setText] = useState("");

  function follow(link: Link): void {
    close();
    followLink(state, game, link);
  }

  async function take(source: File | string): Promise<void> {
    try {
      const found = await identify(source);
      if (found.type === "link") follow(found.link);
      else if (found.type === "lab") follow({ type: "lab", file: found.file });
      else if (found.type === "save") await importFrom(found.file);
      else open(<ReplayScreen replay={await readReplayFile(found.file)} />);
    } catch (error) {
      state.change({ notice: reasonOf(error) });
    }
  }

  return (
    question ?? (
      <Screen title={t(msgIn("a verb", "Open"))} tall>
        <textarea
          aria-label={t("Link or code")}
          placeholder={t("Paste a link or a code here, or choose a file: a save, a replay or a pack.")}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Tiles columns={2}>
          <Item
            label={t(msgIn("a verb", "Open"))}
            icon={<Glyph name="envelope" />}
            disabled={!text && t("Paste a link or a code first.")}
            onSelect={() => take(text)}
          />
          <OpenFileItem label={t("Choose a file")} glyph="disk" onFile={take} />
        </Tiles>
      </Screen>
    )
  );
}
