/** What the lab and Watch have in common: the field under X-ray, the dossier, the transport and tabs of panels. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HEIGHT, WIDTH } from "../sim/field.ts";
import { distance } from "../sim/math/geometry.ts";
import { best } from "../sim/math/lists.ts";
import type { Enemy, World } from "../sim/world.ts";
import { useApp } from "../ui/context.ts";
import { Glyph, type GlyphName } from "../ui/kit/glyph.tsx";
import { Screen } from "../ui/kit/screen.tsx";
import type { Show } from "../view/types.ts";
import type { Projector } from "./projector.ts";
import { Dossier } from "./widgets/dossier.tsx";
import { sharesOf } from "./widgets/hooks.ts";
import { Transport } from "./widgets/transport.tsx";

/** Hands a projector to the view, for as long as the component lasts. */
export function useShow(projector: Projector, hasHud: () => boolean, lead?: Show["lead"]): Show {
  const { view, audio, debug } = useApp();
  const [show] = useState<Show>(() => ({
    get world(): World {
      return projector.reel.tape.world;
    },
    get speed(): number {
      return projector.playing ? projector.rate : 0;
    },
    get hud(): boolean {
      return hasHud();
    },
    advance: projector.advance,
    lead,
  }));
  useLayoutEffect(() => {
    if (debug) debug.lab = show;
    const stops = [
      projector.ticked.subscribe(() => audio.hear(show.world)),
      // Showing it again draws one more frame of a picture that is held still.
      projector.pulse.subscribe(() => view.show(show)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return show;
}

/** Picks the enemy nearest to a tap on the field. */
export function pickAt(projector: Projector, event: PointerEvent): Enemy | undefined {
  const [across, down] = sharesOf(event);
  const tap = { x: across * WIDTH, y: down * HEIGHT };
  const picked = best(projector.reel.tape.world.enemies, (enemy) => -distance(enemy, tap));
  if (picked) projector.set({ picked });
  return picked;
}

interface TheatreProps<Tab extends string> {
  title: string;
  projector: Projector;
  tabs: Record<Tab, GlyphName>;
  tab: Tab;
  /** Another page is another panel, which starts at its top. */
  page?: number;
  onTab(tab: NoInfer<Tab>): void;
  onBack(): void;
  children: ComponentChildren;
}

export function Theatre<Tab extends string>(props: TheatreProps<Tab>): VNode {
  const { title, projector, tabs, tab, page, onTab, onBack, children } = props;
  return (
    <>
      <Dossier projector={projector} />
      <Screen title={title} tall onBack={onBack}>
        <Transport projector={projector} />
        <div class="sheet" key={`${tab}${page}`}>
          {children}
        </div>
        <nav class="tabs">
          {(Object.keys(tabs) as Tab[]).map((name) => (
            <button
              key={name}
              type="button"
              class="row"
              aria-current={name === tab}
              onClick={() => onTab(name)}
            >
              <Glyph name={tabs[name]} />
              {name}
            </button>
          ))}
        </nav>
      </Screen>
    </>
  );
}
