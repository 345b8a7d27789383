/** Moves the game from phase to phase. */

import type { InputTarget } from "../input/index.ts";
import { usesRivalMemory } from "../save/rival.ts";
import type { SuspendedRun } from "../save/save.ts";
import { runInPlaceOf } from "../save/suspended.ts";
import {
  BUILT_IN,
  canContinue,
  continueRun,
  createWorldWith,
  type Message,
  MODE_RULES,
  msg,
  STAGES,
  type World,
} from "../sim/internal.ts";
import { armPlane } from "../sim/tooling.ts";
import { stressOptions } from "./debug.ts";
import { createDemo } from "./demo.ts";
import { createRun, type Run, restoreRun } from "./run.ts";
import { atTakeOff, optionsForRetry, type RunOptions, randomSeed, worldOptions } from "./run-options.ts";
import { createRunPlayback } from "./run-playback.ts";
import {
  changeSettings,
  close,
  conflictingRun,
  displacedBy,
  noteCrash,
  noteTakeOff,
  suspend,
} from "./run-storage.ts";
import type { Services } from "./services.ts";
import { type AppState, isInPlay, type Phase } from "./state.ts";

const COUNT_FROM = 3;
/** The count when a notice must be read first. */
const COUNT_WHILE_READING = 7;
const COUNT_MS = 600;
/** Long enough for a thumb that was still bombing to stop, before a menu appears under it. */
const ENDED_MS = 1200;

const REWOUND = msg("The run goes on from the start of the wave, and will have no replay.");
const NO_REPLAY = msg("The run goes on, but will have no replay.");

export interface GameFlow {
  /** Starts at once, unless that would replace a suspended run: then the request is left `pending`. */
  request(options: RunOptions): void;
  start(options: RunOptions): void;
  /** Goes back into a suspended run. */
  restore(suspended: SuspendedRun): void;
  pause(): void;
  resume(): void;
  /** Ends a paused run, which keeps its score, and takes off again. It asks first once a stage has been cleared. */
  restart(): void;
  /** To the title. A run that can go on stays suspended. */
  quit(): void;
  useContinue(): void;
  giveUp(): void;
  /** From the ending to the results. */
  dismissEnding(): void;
  /** Shows the run again, or with none the demo, after a menu has borrowed the view. */
  restoreView(): void;
  fail(failure: AppState["failure"]): void;
}

export function createGameFlow(services: Services): GameFlow {
  const { state, store, view, audio, controls, debug } = services;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const inputTarget: InputTarget = {
    plane: () => (state.value.phase === "flying" ? state.value.run?.world.player : undefined),
    pause,
  };

  function enter(phase: Phase, change?: Partial<AppState>): void {
    clearTimeout(timer);
    if (isInPlay(phase) !== isInPlay(state.value.phase))
      controls.setTarget(isInPlay(phase) ? inputTarget : undefined);
    state.change({ ...change, phase });
  }

  function loadRun(run: Run): void {
    noteTakeOff(store, run);
    const playable = createRunPlayback(run, services, () => endRun(run));
    state.change({
      run,
      playable,
      pending: undefined,
      conflict: undefined,
      challenge: undefined,
      entry: undefined,
      isDrafting: false,
      hasBombs: run.world.player.bombs > 0,
      beaten: false,
    });
    state.radio.change({ line: undefined });
    view.play(playable);
  }

  function countDown(count = COUNT_FROM): void {
    enter(count > 0 ? "countdown" : "flying", { count });
    // The notice would lie over the score, and over where enemies come in.
    const { notice } = state.value;
    if (count === 0 && (notice === REWOUND || notice === NO_REPLAY)) state.change({ notice: undefined });
    audio.click(count > 0 ? "count" : "go");
    if (count > 0) timer = setTimeout(() => countDown(count - 1), COUNT_MS);
  }

  function countDownAfter(notice: Message | undefined): void {
    if (notice) state.change({ notice });
    countDown(notice ? COUNT_WHILE_READING : COUNT_FROM);
  }

  /** Saves first: the page may be closed while the result is showing. */
  function endRun(run: Run): void {
    const mayContinue = canContinue(run.world);
    if (mayContinue) suspend(store, run);
    enter("ended", { entry: mayContinue ? undefined : close(store, run, !debug) });
    const hasEnding = run.world.status === "won" && MODE_RULES[run.world.mode].endings !== null;
    timer = setTimeout(() => enter(mayContinue ? "continueOffer" : hasEnding ? "ending" : "over"), ENDED_MS);
  }

  function start({ paint, content = BUILT_IN, ...asked }: RunOptions): void {
    if (paint) changeSettings(store, { paint });
    const options = atTakeOff(asked, store.save);
    const { settings } = store;
    const { mode = "campaign", toBeat = null, ghost } = options;
    const { rival, lasting } = store.save;
    const isKnown = content === BUILT_IN && usesRivalMemory({ mode, toBeat });
    const { weapon, durable }: Partial<AppState> =
      content === BUILT_IN && MODE_RULES[mode].practice ? state.value : {};
    const world = createWorldWith(content, {
      ...worldOptions(options, settings, store.save.settled),
      rival: isKnown ? rival : undefined,
      lasting: isKnown || content.isSiteStage ? lasting : undefined,
      debug: { durable, ...stressOptions() },
    });
    if (weapon) armPlane(world, { weapon });
    const run = createRun(world, { startedAt: Date.now(), speed: settings.speed, toBeat, ghost });
    loadRun({ ...run, hangar: settings });
    enter("flying");
  }

  function request(options: RunOptions): void {
    store.refresh();
    if (displacedBy(store.save, options) && !debug) state.change({ pending: options });
    else start(options);
  }

  function restart(): void {
    const { phase, run } = state.value;
    if (!run || phase !== "paused") return;
    if (run.world.cleared.length === 0 && !conflictingRun(store, run)) close(store, run, !debug);
    request(optionsForRetry(run, store.settings));
  }

  function pause(): void {
    const { phase, run } = state.value;
    if (!run || (phase !== "flying" && phase !== "countdown")) return;
    enter("paused");
    suspend(store, run);
  }

  /** Goes on with a run that had stopped, after asking if that would replace one that another tab has kept since. */
  function goOn(prepare?: (world: World) => void): void {
    const { run, playable } = state.value;
    if (!run || !playable) return;
    const proceed = (): void => {
      // One that was lost when it was rebuilt from its checkpoint has not yet been told.
      const losesReplay = !run.trail && run.world.tick === 0 && run.world.status !== "playing";
      run.finishedReplay = undefined;
      prepare?.(run.world);
      suspend(store, run);
      state.change({ conflict: undefined });
      countDownAfter(losesReplay ? NO_REPLAY : undefined);
      view.play(playable);
    };
    const other = conflictingRun(store, run);
    if (other) state.change({ conflict: { other, goOn: proceed } });
    else proceed();
  }

  function restore(shown: SuspendedRun): void {
    // Another tab may have flown on with it, or ended it, since it was shown.
    store.refresh();
    const suspended = runInPlaceOf(store.save, shown);
    if (!suspended) return;
    const run = restoreRun(suspended);
    loadRun(run);
    // A world rebuilt from its checkpoint is not quite the one that was stored.
    suspend(store, run);
    if (run.world.status === "playing") countDownAfter(run.isRewound ? REWOUND : undefined);
    else if (canContinue(run.world)) enter("continueOffer");
    else endRun(run);
  }

  function showDemo(): void {
    view.play(createDemo(randomSeed(), Math.min(store.save.reached.stage, STAGES.length)));
  }

  showDemo();

  return {
    start,
    pause,
    restoreView() {
      const { playable } = state.value;
      if (playable) view.play(playable);
      else showDemo();
    },
    dismissEnding: () => enter("over"),
    restore,
    resume: () => goOn(),
    useContinue: () => goOn(continueRun),
    request,
    restart,

    quit() {
      enter("title", { run: undefined, playable: undefined });
      showDemo();
    },

    giveUp() {
      const { run } = state.value;
      if (run) enter("over", { entry: close(store, run, !debug) });
    },

    fail(failure) {
      const { run } = state.value;
      if (failure === "noWebGl") pause();
      else if (run) noteCrash(store, run);
      enter("broken", { failure });
    },
  };
}
