import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Controls } from "../input/index.ts";
import { showcase } from "../sim/content/showcase.ts";
import type { Wave } from "../sim/waves/wave.ts";
import { type App, useApp } from "../ui/context.ts";
import { Deck } from "../ui/flight/deck.tsx";
import { HOLD } from "./hold.ts";
import { WavePanel } from "./panels/editor.tsx";
import { MindPanel } from "./panels/mind.tsx";
import { ScenePanel } from "./panels/scene.tsx";
import { SharePanel } from "./panels/share.tsx";
import { TunePanel } from "./panels/tune.tsx";
import { createProjector } from "./projector.ts";
import { createBench } from "./scene/bench.ts";
import { createDesk } from "./scene/desk.ts";
import { readWaveCode } from "./scene/exchange.ts";
import { sceneOf } from "./scene/scene.ts";
import { pickAt, Theatre, useShow } from "./theatre.tsx";
import { useGesture, useRedraw } from "./widgets/hooks.ts";
import type { Workshop } from "./workshop.ts";
import { Xray } from "./xray/xray.tsx";

const TABS = { Scene: "plane", Tune: "gear", Mind: "eye", Wave: "flag", Share: "envelope" } as const;
/** The enemy with most to show to someone who has just come in. */
const FIRST_KIND = "hunter";

/** How the player has the plane: not at all, by a finger on the small field, or with the whole screen. */
type Grip = "none" | "finger" | "cockpit";

function equip({
  controls,
  store,
}: App): Pick<Workshop, "bench" | "desk" | "projector"> & { hands: { grip: Grip } } {
  const hands = { grip: "none" as Grip };
  // Without a grip the arrow keys belong to the menus.
  const read: Controls["read"] = (plane) => (hands.grip === "none" ? HOLD : controls.read(plane));
  const bench = createBench(
    sceneOf(showcase(FIRST_KIND)),
    ({ player }) => read(player),
    () => hands.grip !== "cockpit",
  );
  return { hands, bench, desk: createDesk(bench, store), projector: createProjector(bench) };
}

/** `code` is a wave that a link has brought. */
export function Lab({ code, onBack }: { code?: string; onBack(): void }): VNode {
  const app = useApp();
  const { controls, state, store, game } = app;
  const redraw = useRedraw();
  const [{ bench, desk, projector, hands }] = useState(() => equip(app));
  const [tab, setTab] = useState<keyof typeof TABS>("Scene");
  const [pages, setPages] = useState<(() => VNode)[]>([]);
  const [tuned, setTuned] = useState<string>();
  const show = useShow(projector, () => hands.grip === "cockpit", controls.lead);

  function setGrip(grip: Grip): void {
    hands.grip = grip;
    const plane = (): typeof show.world.player | undefined =>
      bench.scene.flier === "you" ? show.world.player : undefined;
    controls.engage(grip === "none" ? undefined : { plane, pause: land });
    redraw();
  }

  function land(): void {
    if (hands.grip !== "cockpit") return;
    setGrip("none");
    projector.set({ playing: false });
  }

  const lab: Workshop = {
    bench,
    desk,
    projector,
    open: (page) => setPages((opened) => [...opened, page]),
    close: () => setPages((opened) => opened.slice(0, -1)),

    async act(action) {
      try {
        await action();
      } catch (error) {
        state.change({ notice: `That wave cannot be used. ${(error as Error).message}` });
      }
      projector.set({});
      redraw();
    },

    load(wave: Wave, kept) {
      desk.open(wave, kept);
      state.change({ notice: undefined });
      projector.set({ playing: true, picked: undefined });
      setPages([]);
    },

    fly() {
      if (bench.scene.flier !== "you") bench.restart();
      bench.change({ flier: "you", guns: "on" });
      projector.set({ playing: true });
      setGrip("cockpit");
    },
  };

  const gesture = useGesture({
    onPress: () => setGrip("finger"),
    onDrag() {
      if (store.save.settings.scheme !== "drag") return;
      const steering = bench.scene.flier === "you" && bench.tape.position === bench.tape.inputs.length;
      if (!steering) lab.act(() => bench.change({ flier: "you" }));
      if (!projector.playing) projector.set({ playing: true });
    },
    onEnd(how, event) {
      setGrip("none");
      if (how === "tap") setTuned(pickAt(projector, event)?.kind);
    },
  });

  useEffect(() => {
    if (code !== undefined) lab.act(async () => lab.load(await readWaveCode(code)));
  }, [code]);

  useLayoutEffect(() => {
    const unsubscribe = projector.pulse.subscribe(() => {
      if (hands.grip !== "cockpit") return;
      state.change({ hasBombs: show.world.player.bombs > 0 });
      if (!projector.playing) land();
    });
    addEventListener("blur", land);
    return () => {
      unsubscribe();
      removeEventListener("blur", land);
      controls.engage(undefined);
      game.showDemo();
    };
  }, []);
  useEffect(land, [state.value.hidden]);

  const panels = {
    Scene: <ScenePanel lab={lab} onKind={setTuned} />,
    Tune: <TunePanel lab={lab} kind={tuned} onKind={setTuned} />,
    Mind: <MindPanel projector={projector} scene={bench.scene} />,
    Wave: <WavePanel lab={lab} />,
    Share: <SharePanel lab={lab} />,
  };
  const flying = hands.grip === "cockpit";
  return (
    <>
      <Xray over={show} subject={() => projector.subject} {...(!flying && gesture)} />
      {flying ? (
        <div class="layers" data-scheme={store.save.settings.scheme}>
          <Deck onPause={land} />
          {/* The phone's back button presses this. */}
          <button type="button" hidden data-back onClick={land} />
        </div>
      ) : (
        <Theatre
          title="AI lab"
          projector={projector}
          tabs={TABS}
          tab={tab}
          page={pages.length}
          onTab={(next) => {
            setTab(next);
            setPages([]);
          }}
          onBack={pages.length > 0 ? lab.close : onBack}
        >
          {pages.at(-1)?.() ?? panels[tab]}
        </Theatre>
      )}
    </>
  );
}
