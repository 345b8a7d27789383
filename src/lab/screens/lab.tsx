import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { msgIn, plural, t } from "../../i18n/index.ts";
import { hasModule, keptLab, type LabRequest } from "../../platform/links.ts";
import { SITE } from "../../platform/site.ts";
import type { World } from "../../sim/internal.ts";
import { type App, useApp } from "../../ui/context.ts";
import { TouchControls } from "../../ui/flight/touch-controls.tsx";
import { useGesture } from "../../ui/kit/gesture.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { createLab, type LabContext, type PanelProps } from "../context.ts";
import { draftOf } from "../editor/draft.ts";
import { withCause } from "../format.ts";
import { BuildPanel } from "../panels/build.tsx";
import { openFamily } from "../panels/family.tsx";
import { LessonGoal } from "../panels/lessons.tsx";
import { MindPanel } from "../panels/mind.tsx";
import { ScenePanel } from "../panels/scene.tsx";
import { SharePanel } from "../panels/share.tsx";
import { TunePanel } from "../panels/tune.tsx";
import { usePlaybackView } from "../playback/use-playback-view.ts";
import { followModule, keepNote, loadModule, openLink, openNote } from "../share/arrivals.ts";
import { HeatMap } from "../xray/heat-map.tsx";
import { nearestTo, pickEnemy } from "../xray/pick-enemy.ts";
import { Xray } from "../xray/xray.tsx";
import { Layout } from "./layout.tsx";

const TABS = {
  Scene: { title: msgIn("a tab of the lab, in 7 letters", "Scene"), glyph: "plane" },
  Tune: { title: msgIn("a tab of the lab, in 7 letters", "Tune"), glyph: "gear" },
  Mind: { title: msgIn("a tab of the lab, in 7 letters", "Mind"), glyph: "eye" },
  Build: { title: msgIn("a tab of the lab, in 7 letters", "Build"), glyph: "flag" },
  Share: { title: msgIn("a tab of the lab, in 7 letters", "Share"), glyph: "envelope" },
} as const;
/** A pattern has no wave to tune, edit or share. */
const PATTERN_TABS = { Scene: TABS.Scene, Mind: TABS.Mind };

/** Made when the lab first opens. It is `ready` once it has its module, and what it showed before a reload. */
let session: { lab: LabContext; ready: Promise<unknown> } | undefined;

function startSession(app: App): NonNullable<typeof session> {
  const lab = createLab(app);
  if (hasModule()) return { lab, ready: followModule(lab) };
  const goBack = (note?: string): boolean =>
    lab.attempt(() => openNote(lab, note), t("The lab cannot go back to where it was."));
  if (SITE) {
    // The note is read now, since the lab starts to keep a new one before the module has come.
    const note = keptLab() ?? "";
    return { lab, ready: loadModule(lab, SITE.moduleUrl).then(() => goBack(note)) };
  }
  goBack();
  return { lab, ready: Promise.resolve() };
}

/** It opens as a copy, so the one that its race left stays as it was. An edit keeps the copy among the player's own. */
function showNemesis(lab: LabContext, { pack, arrived }: NonNullable<LabRequest["nemesis"]>): void {
  lab.load(draftOf(pack, lab.editor.base), { arrived });
  lab.goTo("Scene");
  if (lab.editor.draft.pack.family) openFamily(lab);
}

function resultOf({ status, score, player }: World): string {
  const points = plural(score, "# point", "# points");
  // Translators: the hits that the player took.
  const hits = player.hits > 0 ? plural(player.hits, "# hit", "# hits") : t("no hits");
  return t(status === "won" ? "Flown: {points}, {hits}." : "Shot down: {points}, {hits}.", { points, hits });
}

const UndoBar = ({ lab: { editor, attempt } }: PanelProps): VNode => (
  <div class="undo-bar">
    <Tiles columns={2}>
      <Item
        // Translators: at most 6 letters.
        label={t("Undo")}
        disabled={!editor.canUndo && t("There is nothing to undo.")}
        onSelect={() => attempt(editor.undo)}
      />
      <Item
        // Translators: at most 6 letters.
        label={t("Redo")}
        disabled={!editor.canRedo && t("There is nothing to redo.")}
        onSelect={() => attempt(editor.redo)}
      />
    </Tiles>
  </div>
);

export function Lab({ request, onBack }: { request?: LabRequest; onBack(): void }): VNode {
  const app = useApp();
  const { controls, state, store, game } = app;
  session ??= startSession(app);
  const { lab, ready } = session;
  const { sandbox, editor, playback, steering, tab, pages, tuned, heatMap } = lab;
  const playable = usePlaybackView(playback, () => steering.value === "fullScreen", controls.lead);

  function exitFullScreen(): void {
    if (steering.value !== "fullScreen") return;
    steering.value = "none";
    playback.set({ playing: false });
    if (sandbox.ended) state.change({ notice: resultOf(playable.world) });
  }

  const gesture = useGesture({
    onPress() {
      steering.value = "drag";
    },
    onDrag() {
      if (store.settings.scheme !== "drag") return;
      const isLive =
        sandbox.scene.pilot === "you" &&
        !sandbox.scene.flight &&
        sandbox.buffer.position === sandbox.buffer.inputs.length;
      if (!isLive) lab.attempt(() => sandbox.change({ pilot: "you" }));
      if (!playback.playing) playback.set({ playing: true });
    },
    onEnd(how, event) {
      steering.value = "none";
      if (how !== "tap") return;
      const seat = nearestTo(event, heatMap.value?.flat() ?? []);
      if (seat) lab.watch(seat.flight);
      else tuned.value = pickEnemy(playback, event)?.kind;
    },
  });

  useEffect(() => {
    const { code, file, nemesis, conditions } = request ?? {};
    if (code === undefined && !file && !nemesis) return;
    state.change({ lab: {} });
    ready
      .then(() => {
        if (nemesis) return showNemesis(lab, nemesis);
        return file ? lab.loadFile(file) : openLink(lab, code as string, conditions);
      })
      .catch((error) => lab.say(withCause(t("That link cannot be used."), error)));
  }, [request]);

  useLayoutEffect(() => {
    const plane = (): World["player"] | undefined =>
      sandbox.scene.pilot === "you" ? playable.world.player : undefined;
    const stops = [
      keepNote(lab),
      steering.subscribe((how) =>
        controls.setTarget(how === "none" ? undefined : { plane, pause: exitFullScreen }),
      ),
      playback.status.subscribe(() => {
        if (steering.value !== "fullScreen") return;
        state.change({ hasBombs: playable.world.player.bombs > 0 });
        if (!playback.playing) exitFullScreen();
      }),
    ];
    addEventListener("blur", exitFullScreen);
    return () => {
      for (const stop of stops) stop();
      removeEventListener("blur", exitFullScreen);
      steering.value = "none";
      // A run that has just started has the controls and the view.
      if (state.value.run) return;
      controls.setTarget(undefined);
      game.restoreView();
    };
  }, []);
  useLayoutEffect(exitFullScreen, [state.value.hidden]);

  const { pattern } = editor.draft;
  const { lesson } = lab.origin.value;
  const { flight } = sandbox.scene;
  const panels = {
    Scene: <ScenePanel lab={lab} />,
    Tune: <TunePanel lab={lab} />,
    Mind: (
      <MindPanel playback={playback} scene={pattern ? undefined : sandbox.scene} onForget={sandbox.forget} />
    ),
    Build: <BuildPanel lab={lab} />,
    Share: <SharePanel lab={lab} />,
  };
  const fullScreen = steering.value === "fullScreen";
  return (
    <>
      {heatMap.value && <HeatMap seats={heatMap.value} faint={!!flight && !("pilot" in flight.steering)} />}
      <Xray over={playable} selected={() => playback.selected} {...(!fullScreen && gesture)} />
      {fullScreen ? (
        <div class="layers" data-scheme={store.settings.scheme}>
          <TouchControls onPause={exitFullScreen} />
          {/* The phone's back button presses this. */}
          <button type="button" hidden data-back onClick={exitFullScreen} />
        </div>
      ) : (
        <Layout
          title={t("AI lab")}
          playback={playback}
          tabs={pattern ? PATTERN_TABS : TABS}
          tab={tab.value}
          page={pages.value.length}
          onTab={lab.goTo}
          bars={
            <>
              {tab.value === "Build" && lesson && <LessonGoal lab={lab} lesson={lesson} />}
              {(tab.value === "Build" || tab.value === "Tune") && <UndoBar lab={lab} />}
            </>
          }
          onBack={pages.value.length > 0 ? lab.close : onBack}
        >
          {pages.value.at(-1)?.() ?? panels[tab.value]}
        </Layout>
      )}
    </>
  );
}
