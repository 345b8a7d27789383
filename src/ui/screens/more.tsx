import type { VNode } from "preact";
import { msg, t } from "../../i18n/index.ts";
import { Glyph, type GlyphName } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Career } from "./career.tsx";
import { Guide } from "./guide.tsx";
import { Hangar } from "./hangar.tsx";
import { LabScreen } from "./lab.tsx";
import { Modes } from "./modes.tsx";
import { Scores } from "./scores.tsx";
import { DailyItem, OpenItem } from "./sharing.tsx";

const PAGES = {
  modes: [msg("Modes"), "flag", msg("Missions, Practice, Endless, replays"), Modes],
  hangar: [msg("Hangar"), "plane", msg("Your plane, and how hard it is"), Hangar],
  career: [msg("Career"), "chevrons", msg("Your rank, and what it opens"), Career],
  scores: [msg("Scores"), "cup", msg("Your best runs"), Scores],
  guide: [msg("Field guide"), "book", msg("How each enemy thinks"), Guide],
  lab: [msg("AI lab"), "flask", msg("Tune enemies, and build your own"), LabScreen],
} satisfies Record<string, [label: string, icon: GlyphName, detail: string, screen: unknown]>;

type Page = keyof typeof PAGES;

/** A `brief` one fits a tile. */
export function PageItem({ page, brief }: { page: Page; brief?: boolean }): VNode {
  const { open } = useMenus();
  const [label, icon, detail, Opened] = PAGES[page];
  return (
    <Item
      label={t(label)}
      icon={<Glyph name={icon} />}
      detail={!brief && t(detail)}
      onSelect={() => open(<Opened />)}
    />
  );
}

/** All that the title may lack. Nothing leaves it when the title gains a shortcut, so nothing moves. */
export function More(): VNode {
  return (
    <Screen title={t("More")}>
      <DailyItem />
      {(Object.keys(PAGES) as Page[]).map((page) => (
        <PageItem key={page} page={page} />
      ))}
      <OpenItem detail={t("A link, a code or a file")} />
    </Screen>
  );
}
