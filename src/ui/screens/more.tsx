import type { VNode } from "preact";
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
  modes: ["Modes", "flag", "Missions, Practice, Endless, replays", Modes],
  hangar: ["Hangar", "plane", "Your plane, and how hard it is", Hangar],
  career: ["Career", "chevrons", "Your rank, and what it opens", Career],
  scores: ["Scores", "cup", "Your best runs", Scores],
  guide: ["Field guide", "book", "How each enemy thinks", Guide],
  lab: ["AI lab", "flask", "Tune enemies, and build your own", LabScreen],
} satisfies Record<string, [label: string, icon: GlyphName, detail: string, screen: unknown]>;

type Page = keyof typeof PAGES;

/** A `brief` one fits a tile. */
export function PageItem({ page, brief }: { page: Page; brief?: boolean }): VNode {
  const { open } = useMenus();
  const [label, icon, detail, Opened] = PAGES[page];
  return (
    <Item
      label={label}
      icon={<Glyph name={icon} />}
      detail={!brief && detail}
      onSelect={() => open(<Opened />)}
    />
  );
}

/** All that the title may lack. Nothing leaves it when the title gains a shortcut, so nothing moves. */
export function More(): VNode {
  return (
    <Screen title="More">
      <DailyItem />
      {(Object.keys(PAGES) as Page[]).map((page) => (
        <PageItem key={page} page={page} />
      ))}
      <OpenItem detail="A link, a code or a file" />
    </Screen>
  );
}
