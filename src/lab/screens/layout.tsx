/** The layout that the lab and the replay share: the inspector, the playback bar and the tabs. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { Message } from "../../sim/internal.ts";
import { STOP } from "../../ui/kit/focus.ts";
import { Glyph, type GlyphName } from "../../ui/kit/glyph.tsx";
import { Screen } from "../../ui/kit/screen.tsx";
import { ScrollingList } from "../../ui/kit/scrolling-list.tsx";
import type { PlaybackController } from "../playback/controller.ts";
import { Inspector } from "../widgets/inspector.tsx";
import { PlaybackBar } from "../widgets/playback-bar.tsx";

interface TabLook {
  title: Message;
  glyph: GlyphName;
}

interface LayoutProps<Tab extends string> {
  title: string;
  playback: PlaybackController;
  tabs: Partial<Record<Tab, TabLook>>;
  tab: Tab;
  /** How many pages are open over the tab. Each starts at its top, and Back finds the one beneath as it was left. */
  page?: number;
  /** What stays in view while the panel scrolls. */
  bars?: ComponentChildren;
  onTab(tab: NoInfer<Tab>): void;
  onBack(): void;
  children: ComponentChildren;
}

export function Layout<Tab extends string>(props: LayoutProps<Tab>): VNode {
  const { title, playback, tabs, tab, page = 0, bars, onTab, onBack, children } = props;
  const panel = useRef<HTMLDivElement>(null);
  const scrolls = useMemo((): number[] => [], [tab]);
  useLayoutEffect(() => {
    scrolls.length = page + 1;
    const top = scrolls[page];
    const element = panel.current as HTMLDivElement;
    if (top === undefined) {
      // A page that marks no row as its first would leave the highlight on the playback bar.
      if (page > 0 && !element.contains(document.activeElement))
        element.querySelector<HTMLElement>(STOP)?.focus();
      return;
    }
    element.scrollTop = top;
    // Highlight a row that is in view. Otherwise the screen would scroll to the first.
    const { top: edge } = element.getBoundingClientRect();
    const rows = [...element.querySelectorAll<HTMLElement>(STOP)];
    rows.find((row) => row.getBoundingClientRect().top >= edge)?.focus({ preventScroll: true });
  }, [scrolls, page]);
  // The style sheet shows this on a page of sliders, while the highlighted row has no hint.
  const sliderHint = JSON.stringify(t("Drag along a slider, or tap its arrows."));
  useLayoutEffect(() => {
    panel.current?.closest<HTMLElement>(".screen")?.style.setProperty("--slider-hint", sliderHint);
  }, [sliderHint]);
  return (
    <>
      <Inspector playback={playback} />
      <Screen title={title} tall onBack={onBack}>
        <PlaybackBar playback={playback} />
        <ScrollingList
          class="tab-panel"
          data-tab={tab}
          key={`${tab}${page}`}
          listRef={panel}
          onScroll={({ currentTarget }) => {
            scrolls[page] = currentTarget.scrollTop;
          }}
        >
          {children}
        </ScrollingList>
        {bars}
        <nav class="tabs">
          {(Object.entries(tabs) as [Tab, TabLook][]).map(([name, look]) => (
            <button
              key={name}
              type="button"
              class="row"
              aria-current={name === tab}
              onClick={() => onTab(name)}
            >
              <Glyph name={look.glyph} />
              {t(look.title)}
            </button>
          ))}
        </nav>
      </Screen>
    </>
  );
}
