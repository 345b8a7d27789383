import type { VNode } from "preact";
import { resetRival } from "../../app/run-storage.ts";
import { t } from "../../i18n/index.ts";
import { shareFile } from "../../platform/share.ts";
import { isBlankFile, KINDS } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { SaveFileItem } from "../kit/files.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { RivalPanel } from "../screens/rival-file.tsx";
import { drawFile, FILE_PICTURE } from "./file-picture.ts";
import { usePicture } from "./use-picture.ts";

export function RivalFilePage(): VNode {
  const { store, state } = useApp();
  const { open } = useMenus();
  const { rival } = store.save;
  const { canvas, picture, whyNot } = usePicture(() => drawFile(rival), rival);
  return (
    <Screen title={t(KINDS.rival.title)}>
      <Panel>
        <canvas
          ref={canvas}
          class="result"
          {...FILE_PICTURE}
          role="img"
          aria-label={t("Her file, with a map of where you fly")}
        />
      </Panel>
      <SaveFileItem
        label={t("Share picture")}
        glyph="eye"
        disabled={whyNot}
        send={shareFile}
        makeFile={() => new File([picture as Blob], "squadron-vixens-file.png", { type: "image/png" })}
      />
      <RivalPanel file={rival} />
      <Item
        label={t("Burn the file")}
        detail={t("She forgets all that she has seen")}
        // A run in the air has its own copy, which it would write back.
        disabled={
          isBlankFile(rival)
            ? t("She has nothing on you yet.")
            : !!state.value.run && t("Leave this run first: she has the file with her.")
        }
        onSelect={() => open(<ConfirmReset />)}
      />
    </Screen>
  );
}

function ConfirmReset(): VNode {
  const { store } = useApp();
  const { close } = useMenus();
  function burn(): void {
    resetRival(store);
    close();
  }
  return (
    <Screen title={t("Burn the file?")}>
      <Item label={t("Burn it")} detail={t("This cannot be undone")} onSelect={burn} />
      <Item label={t("Keep it")} first onSelect={close} />
    </Screen>
  );
}
