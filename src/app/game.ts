/** Moves the game from phase to phase. */
import type { Cockpit } from "../input/index.ts";
import type { RunMetadata } from "../platform/save.ts";
import { STAGES } from "../sim/content/stages.ts";
import { createWorld } from "../sim/create.ts";
import { canContinue, continueRun } from "../sim/run.ts";
import type { World } from "../sim/world.ts";
import { stressOptions } from "./debug.ts";
import { createDemo } from "./demo.ts";
import { createFlight } from "./flight.ts";
import { close, conflictingRun, noteCrash, resumeSuspended, suspend } from "./logbook.ts";
import { createRun, type Run } from "./run.ts";
import type { Services } from "./services.ts";
import { optionsFor, randomSeed, type Sortie } from "./sortie.ts";
import { isAloft, type Phase, type Situation } from "./state.ts";

const COUNT_FROM = 3;
const COUNT_MS = 600;
/** Long enough for a thumb that was still bombing to stop, before a menu appears under it. */
const LANDING_MS = 1200;

export interface Game {
  /** Takes off at once, unless that would replace a suspended run: then the sortie is left `pending`. */
  request(sortie: Sortie): void;
  takeOff(sortie: Sortie): void;
  /** Goes back into the suspended run. */
  restore(): void;
  pause(): void;
  resume(): void;
  /** To the title. A run that can go on stays suspended. */
  quit(): void;
  useContinue(): void;
  giveUp(): void;
  /** From the ending to the results. */
  dismissEnding(): void;
  /** Puts the title's demo back in the view, after a screen has shown something else there. */
  showDemo(): void;
  fail(failure: Situation["failure"]): void;
}

export function createGame(services: Services): Game {
  const { state, store, view, audio, controls, debug } = services;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const cockpit: Cockpit = {
    plane: () => (state.value.phase === "flying" ? state.value.run?.world.player : undefined),
    pause,
  };

  function enter(phase: Phase, change?: Partial<Situation>): void {
    clearTimeout(timer);
    if (isAloft(phase) !== isAloft(state.value.phase)) controls.engage(isAloft(phase) ? cockpit : undefined);
    state.change({ ...change, phase });
  }

  function board(world: World, metadata: RunMetadata): Run {
    const run = createRun(world, metadata, store.save.coached);
    const flight = createFlight(run, services, () => land(run));
    state.change({
      run,
      flight,
      pending: undefined,
      conflict: undefined,
      challenge: undefined,
      entry: undefined,
      lesson: undefined,
      hasBombs: world.player.bombs > 0,
      beaten: false,
    });
    view.show(flight);
    return run;
  }

  function countDown(count = COUNT_FROM): void {
    enter(count > 0 ? "countdown" : "flying", { count });
    audio.click(count > 0 ? "count" : "go");
    if (count > 0) timer = setTimeout(() => countDown(count - 1), COUNT_MS);
  }

  /** Saves first: the page may be closed while the result is showing. */
  function land(run: Run): void {
    const downed = canContinue(run.world);
    if (downed) suspend(store, run);
    enter("landing", { entry: downed ? undefined : close(store, run, !debug) });
    const triumph = run.world.status === "won" && run.world.mode === "campaign";
    timer = setTimeout(() => enter(downed ? "downed" : triumph ? "ending" : "over"), LANDING_MS);
  }

  function takeOff(sortie: Sortie): void {
    const { settings } = store.save;
    const world = createWorld({ ...optionsFor(sortie, settings), debug: stressOptions() });
    board(world, { startedAt: Date.now(), speed: settings.speed, toBeat: sortie.toBeat ?? null });
    enter("flying");
  }

  function pause(): void {
    const { phase, run } = state.value;
    if (!run || (phase !== "flying" && phase !== "countdown")) return;
    enter("paused");
    suspend(store, run);
  }

  /** Goes on with a run that had stopped, after asking if that would replace one that another tab has kept since. */
  function goOn(prepare?: (world: World) => void): void {
    const { run, flight } = state.value;
    if (!run || !flight) return;
    const proceed = (): void => {
      prepare?.(run.world);
      suspend(store, run);
      state.change({ conflict: undefined });
      countDown();
      view.show(flight);
    };
    const other = conflictingRun(store, run);
    if (other) state.change({ conflict: { other, goOn: proceed } });
    else proceed();
  }

  function restore(): void {
    const suspended = resumeSuspended(store);
    if (!suspended) return;
    const run = board(suspended.world, suspended.metadata);
    // A world rebuilt from its checkpoint is not quite the one that was stored.
    suspend(store, run);
    if (run.world.status === "playing") countDown();
    else if (canContinue(run.world)) enter("downed");
    else land(run);
  }

  function showDemo(): void {
    view.show(createDemo(randomSeed(), Math.min(store.save.reached.stage, STAGES.length)));
  }

  showDemo();

  return {
    takeOff,
    pause,
    showDemo,
    dismissEnding: () => enter("over"),
    restore,
    resume: () => goOn(),
    useContinue: () => goOn(continueRun),

    request(sortie) {
      if (store.save.run && sortie.mode !== "practice" && !debug) state.change({ pending: sortie });
      else takeOff(sortie);
    },

    quit() {
      enter("title", { run: undefined, flight: undefined });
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
