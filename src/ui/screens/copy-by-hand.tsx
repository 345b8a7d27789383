import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

/** For a page that has no share sheet and no clipboard. */
export function CopyByHand({ title, text }: { title: string; text: string }): VNode {
  return (
    <Screen title={title}>
      <textarea
        aria-label={title}
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Panel>
        <p>{t("This browser will not copy it for you. Select the text above, and copy it yourself.")}</p>
      </Panel>
    </Screen>
  );
}
