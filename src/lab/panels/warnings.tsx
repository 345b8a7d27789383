import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { idleFieldsIn, idleStepsIn, lossesIn } from "../../sim/tooling.ts";
import { Panel } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";

const MOST_LINES = 5;

/** What the wave asks for and does not get. */
export function Warnings({ lab: { sandbox, editor, origin } }: PanelProps): VNode | null {
  const { wave, content } = sandbox.scene;
  const idle = useMemo(
    () => [...idleFieldsIn(wave, content), ...idleStepsIn([...editor.bundle.kinds, ...editor.module.kinds])],
    [wave, content],
  );
  const lines = [...(origin.value.warnings ?? []), ...lossesIn(sandbox.buffer.losses), ...idle];
  if (lines.length === 0) return null;
  return (
    <Panel title={t("Not as written")}>
      {lines.slice(0, MOST_LINES).map((line, index) => (
        <p key={index}>{t(line)}</p>
      ))}
      {lines.length > MOST_LINES && <p>{t("And {more} more.", { more: lines.length - MOST_LINES })}</p>}
    </Panel>
  );
}
