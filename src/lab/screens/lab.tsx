import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { showcase, type Wave } from "../../sim/internal.ts";
import { type App, useApp } from "../../ui/context.ts";
import { TouchControls } from "../../ui/flight/touch-controls.tsx";
import { useGesture } from "../../ui/kit/gesture.ts";
import { createWaveEditor } from "../editor/wave-editor.ts";
import { MindPanel } from "../panels/mind.tsx";
import type { LabContext } from "../panels/props.ts";
import { ScenePanel } from "../panels/scene.tsx";
import { SharePanel } from "../panels/share.tsx";
import { TunePanel } from "../panels/tune.tsx";
import { WavePanel } from "../panels/wave.tsx";
import { createPlaybackController } from "../playback/controller.ts";
import { usePlaybackView } from "../playback/use-playback-view.ts";
import { IDLE_INPUT } from "../sandbox/idle-input.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { sceneOf } from "../sandbox/scene.ts";
import { readFile } from "../share/read-file.ts";
import { readWaveCode } from "../share/wave-io.ts";
import { pickEnemy } from "../xray/pick-enemy.ts";
import { Xray } from "../xray/xray.tsx";
import { Layout } from "./layout.tsx";

const TABS = { Scene: "plane", Tune: "gear", Mind: "eye", Wave: "flag", Share: "envelope" } as const;
/** A pattern has no wave to tune, edit or share. */
const PATTERN_TABS = { Scene: TABS.Scene, Mind: TABS.Mind };
/** The enemy shown when the lab opens: it has the most to look at. */
const FIRST_KIND = "hunter";

/** How the player steers: not at all, by dragging on the small field, or full screen with the usual controls. */
type Steering = "none" | "drag" | "fullScreen";

function createModels(
  { controls, store }: App,
  steering: ReadonlySignal<Steering>,
): Pick<LabContext, "sandbox" | "editor" | "playback"> {
  const sandbox = createSandbox(
    sceneOf(showcase(FIRST_KIND)),
    // While the player is not steering, the arrow keys belong to the menus.
    ({ player }) => (steering.value === "none" ? IDLE_INPUT : controls.read(player)),
    () => steering.value !== "fullScreen",
  );
  return { sandbox, editor: createWaveEditor(sandbox, store), playback: createPlaybackController(sandbox) };
}

/** `code` is a wave from a link. */
export function Lab({ code, onBack }: { code?: string; onBack(): void }): VNode {
  const app = useApp();
  const { controls, state, store, game } = app;
  const steering = useSignal<Steering>("none");
  const [{ sandbox, editor, playback }] = useState(() => createModels(app, steering));
  const [tab, setTab] = useState<keyof typeof TABS>("Scene");
  const [pages, setPages] = useState<(() => VNode)[]>([]);
  const [tuned, setTuned] = useState<string>();
  const playable = usePlaybackView(playback, () => steering.value === "fullScreen", controls.lead);

  function setSteering(next: Steering): void {
    steering.value = next;
    const plane = (): typeof playable.world.player | undefined =>
      sandbox.scene.pilot === "you" ? playable.world.player : undefined;
    controls.setTarget(next === "none" ? undefined : { plane, pause: exitFullScreen });
  }

  function exitFullScreen(): void {
    if (steering.value !== "fullScreen") return;
    setSteering("none");
    playback.set({ playing: false });
  }

  function playFromStart(): void {
    state.change({ notice: undefined });
    playback.set({ playing: true, picked: undefined });
    setPages([]);
  }

  const lab: LabContext = {
    sandbox,
    editor,
    playback,
    open: (page) => setPages((opened) => [...opened, page]),
    close: () => setPages((opened) => opened.slice(0, -1)),

    async attempt(action) {
      try {
        await action();
      } catch (error) {
        state.change({ notice: `That wave cannot be used. ${(error as Error).message}` });
      }
    },

    load(wave: Wave, saved) {
      editor.open(wave, saved);
      playFromStart();
    },

    async loadFile(file) {
      try {
        const content = await readFile(file);
        if ("wave" in content) return lab.load(content.wave);
        editor.openPattern(file.name, content.pattern);
        setTab("Scene");
        playFromStart();
      } catch (error) {
        state.change({ notice: `That file cannot be used. ${(error as Error).message}` });
      }
    },

    fly() {
      if (sandbox.scene.pilot !== "you") sandbox.restart();
      sandbox.change({ pilot: "you", guns: "on" });
      playback.set({ playing: true });
      setSteering("fullScreen");
    },
  };

  const gesture = useGesture({
    onPress: () => setSteering("drag"),
    onDrag() {
      if (store.save.settings.scheme !== "drag") return;
      const isLive =
        sandbox.scene.pilot === "you" && sandbox.buffer.position === sandbox.buffer.inputs.length;
      if (!isLive) lab.attempt(() => sandbox.change({ pilot: "you" }));
      if (!playback.playing) playback.set({ playing: true });
    },
    onEnd(how, event) {
      setSteering("none");
      if (how === "tap") setTuned(pickEnemy(playback, event)?.kind);
    },
  });

  useEffect(() => {
    if (code !== undefined) lab.attempt(async () => lab.load(await readWaveCode(code)));
  }, [code]);

  useLayoutEffect(() => {
    const unsubscribe = playback.status.subscribe(() => {
      if (steering.value !== "fullScreen") return;
      state.change({ hasBombs: playable.world.player.bombs > 0 });
      if (!playback.playing) exitFullScreen();
    });
    addEventListener("blur", exitFullScreen);
    return () => {
      unsubscribe();
      removeEventListener("blur", exitFullScreen);
      controls.setTarget(undefined);
      game.showDemo();
    };
  }, []);
  useEffect(exitFullScreen, [state.value.hidden]);

  const { pattern } = sandbox.scene;
  const panels = {
    Scene: <ScenePanel lab={lab} onKind={setTuned} />,
    Tune: <TunePanel lab={lab} kind={tuned} onKind={setTuned} />,
    Mind: <MindPanel playback={playback} scene={pattern ? undefined : sandbox.scene} />,
    Wave: <WavePanel lab={lab} />,
    Share: <SharePanel lab={lab} />,
  };
  const fullScreen = steering.value === "fullScreen";
  return (
    <>
      <Xray over={playable} selected={() => playback.selected} {...(!fullScreen && gesture)} />
      {fullScreen ? (
        <div class="layers" data-scheme={store.save.settings.scheme}>
          <TouchControls onPause={exitFullScreen} />
          {/* The phone's back button presses this. */}
          <button type="button" hidden data-back onClick={exitFullScreen} />
        </div>
      ) : (
        <Layout
          title="AI lab"
          playback={playback}
          tabs={pattern ? PATTERN_TABS : TABS}
          tab={tab}
          page={pages.length}
          onTab={(next) => {
            setTab(next);
            setPages([]);
          }}
          onBack={pages.length > 0 ? lab.close : onBack}
        >
          {pages.at(-1)?.() ?? panels[tab]}
        </Layout>
      )}
    </>
  );
}
