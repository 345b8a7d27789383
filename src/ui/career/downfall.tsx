import type { VNode } from "preact";
import { adviceOn, culpritIn } from "../../career/advice.ts";
import { t } from "../../i18n/index.ts";
import type { World } from "../../sim/internal.ts";
import { KindSprite } from "../kit/kind-sprite.tsx";

/** What shot the player down, and one thing to try. */
export function Downfall({ world }: { world: World }): VNode | undefined {
  const [culprit, advice] = [culpritIn(world), adviceOn(world)];
  if (!advice) return undefined;
  return (
    <div class="downfall">
      {culprit && <KindSprite kind={culprit} fit={[48, 44]} />}
      <p>
        {culprit && <b>{t("Shot down by: {enemy}", { enemy: t(culprit.title) })}</b>}
        <span>{advice}</span>
      </p>
    </div>
  );
}
