/** The layout that the lab and the replay share: the inspector, the playback bar and the tabs. */
import type { ComponentChildren, VNode } from "preact";
import { Glyph, type GlyphName } from "../../ui/kit/glyph.tsx";
import { Screen } from "../../ui/kit/screen.tsx";
import type { PlaybackController } from "../playback/controller.ts";
import { Inspector } from "../widgets/inspector.tsx";
import { PlaybackBar } from "../widgets/playback-bar.tsx";

interface LayoutProps<Tab extends string> {
  title: string;
  playback: PlaybackController;
  tabs: Partial<Record<Tab, GlyphName>>;
  tab: Tab;
  /** How many pages are open over the tab. A change resets the scroll position. */
  page?: number;
  onTab(tab: NoInfer<Tab>): void;
  onBack(): void;
  children: ComponentChildren;
}

export function Layout<Tab extends string>(props: LayoutProps<Tab>): VNode {
  const { title, playback, tabs, tab, page, onTab, onBack, children } = props;
  return (
    <>
      <Inspector playback={playback} />
      <Screen title={title} tall onBack={onBack}>
        <PlaybackBar playback={playback} />
        <div class="tab-panel" key={`${tab}${page}`}>
          {children}
        </div>
        <nav class="tabs">
          {(Object.entries(tabs) as [Tab, GlyphName][]).map(([name, glyph]) => (
            <button
              key={name}
              type="button"
              class="row"
              aria-current={name === tab}
              onClick={() => onTab(name)}
            >
              <Glyph name={glyph} />
              {name}
            </button>
          ))}
        </nav>
      </Screen>
    </>
  );
}
