import type { VNode } from "preact";
import type { Site, SiteStage } from "../../app/site.ts";
import { t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { KindSprite } from "../kit/kind-sprite.tsx";
import { Item } from "../kit/rows.tsx";
import { Painted } from "../kit/sprite.tsx";

/** The title screen's rows on an author's site. Play flies the first stage that is not yet cleared. */
export function SiteStages({ site: { stages } }: { site: Site }): VNode {
  const { game, store } = useApp();
  const next = (stages.find(({ recordIn }) => !recordIn(store.save).cleared) ?? stages[0]) as SiteStage;
  return (
    <>
      <Item
        label={t("Play")}
        icon={<Painted name={next.options.plane as string} />}
        detail={next.stage.title}
        hint={next.stage.briefing || undefined}
        onSelect={() => game.request(next.options)}
      />
      {stages.map(({ stage, boss, options, recordIn }) => {
        const { best, cleared } = recordIn(store.save);
        return (
          <Item
            key={stage.title}
            label={stage.title}
            icon={<KindSprite kind={boss} fit={44} />}
            detail={t(cleared ? "Cleared. Best {score}" : best > 0 ? "Best {score}" : "Not yet flown", {
              score: best,
            })}
            aside={cleared && <Glyph name="tick" />}
            hint={stage.briefing || undefined}
            onSelect={() => game.request(options)}
          />
        );
      })}
    </>
  );
}
