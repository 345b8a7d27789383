/** The menus' entry points to the lab. Its code is loaded on first use. */
import type { VNode } from "preact";
import type { Recording } from "../../app/recording.ts";
import { t } from "../../i18n/index.ts";
import { keepLab } from "../../platform/links.ts";
import { useApp } from "../context.ts";
import { useMenus } from "../kit/menus.tsx";
import { useOnDemand } from "../kit/on-demand.ts";
import { Toggle } from "../kit/rows.tsx";
import type { LabModule, NemesisProps } from "../lab-module.ts";

const useLab = (onFailure: () => void): LabModule | undefined => useOnDemand(useApp().loadLab, onFailure);

/** Opened from the title screen, or in its place. */
export function LabScreen(): VNode | undefined {
  const { state } = useApp();
  const { close, depth } = useMenus();
  function back(): void {
    keepLab(undefined);
    if (depth > 0) close();
    else state.change({ lab: undefined });
  }
  const lab = useLab(back);
  return lab && <lab.Lab request={state.value.lab} onBack={back} />;
}

export function WatchScreen({ recording }: { recording: Recording }): VNode | undefined {
  const { close } = useMenus();
  const lab = useLab(close);
  return lab && <lab.Replay recording={recording} onBack={close} />;
}

export function NemesisScreen(props: NemesisProps): VNode | undefined {
  const { state } = useApp();
  const { close, depth } = useMenus();
  const lab = useLab(depth > 0 ? close : () => state.change({ nemesis: undefined }));
  return lab && <lab.Nemesis {...props} />;
}

export function XrayToggle(): VNode {
  const { state } = useApp();
  return <Toggle label={t("X-ray")} value={!!state.value.xray} onChange={(xray) => state.change({ xray })} />;
}

export function PracticeXray(): VNode | undefined {
  const { state } = useApp();
  const { playable } = state.value;
  const lab = useLab(() => state.change({ xray: false }));
  return lab && playable && <lab.Xray over={playable} />;
}
