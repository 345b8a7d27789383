import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { errorText } from "../../i18n/errors.ts";
import { msg, t } from "../../i18n/index.ts";
import { copy } from "../../platform/share.ts";
import { exportCode, exportFile } from "../../save/transfer.ts";
import { useApp } from "../context.ts";
import { SaveFileItem } from "../kit/files.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { CopyByHand } from "./copy-by-hand.tsx";
import { OpenItem } from "./sharing.tsx";

const COPIED = msg("The code is copied. Paste it on the other device.");
const COPIED_WITHOUT_REPLAYS = msg(
  "The code is copied. It has no room for your replays: export a file to move those.",
);

export function Backup(): VNode {
  const { store, state } = useApp();
  return (
    <Screen title={t("Your save")}>
      <Tiles columns={2}>
        <SaveFileItem label={t("Export a file")} makeFile={() => exportFile(store.save)} />
        <CopyCode />
      </Tiles>
      {state.value.phase !== "broken" && <OpenItem detail={t("Import a save from a file or a code.")} />}
      <Panel>
        <p>
          {t(
            "Scores, medals, settings and your runs are kept on this device only. Export them as a backup, or to move them. A file holds your replays too, and a code does not.",
          )}
        </p>
        <p>{t("An import adds to what is here. If both have a run, you choose which to keep.")}</p>
      </Panel>
    </Screen>
  );
}

function CopyCode(): VNode {
  const { store, state } = useApp();
  const { open } = useMenus();
  const { save } = store;
  // Safari copies only straight from a tap, so the code is made as soon as the screen opens.
  const code = useMemo(() => {
    const making: { text?: string; done: Promise<string> } = { done: exportCode(save) };
    making.done.then(
      (text) => Object.assign(making, { text }),
      () => undefined,
    );
    return making;
  }, [save]);

  async function copyCode(): Promise<void> {
    try {
      const text = code.text ?? (await code.done);
      if ((await copy(text)) === "copied")
        state.change({ notice: save.replays.length > 0 ? COPIED_WITHOUT_REPLAYS : COPIED });
      else open(<CopyByHand title={t("Your code")} text={text} />);
    } catch (error) {
      state.change({ notice: errorText(error) });
    }
  }

  return <Item label={t("Copy a code")} icon={<Glyph name="envelope" />} onSelect={copyCode} />;
}
