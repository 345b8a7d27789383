/** Moves the game from phase to phase. */
import type { Cockpit } from "../input/index.ts";
import type { RunMarks } from "../platform/save.ts";
import { STAGES } from "../sim/content/stages.ts";
import { createWorld } from "../sim/create.ts";
import { canContinue, continueRun } from "../sim/run.ts";
import type { World } from "../sim/world.ts";
import { stressOptions } from "./debug.ts";
import { createDemo } from "./demo.ts";
import { createFlight } from "./flight.ts";
import { close, retire, suspend } from "./logbook.ts";
import { createRun, isKept, type Run } from "./run.ts";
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

  function board(world: World, marks: RunMarks): void {
    const run = createRun(world, marks, store.save.coached);
    const flight = createFlight(run, services, () => land(run));
    state.change({
      run,
      flight,
      pending: undefined,
      challenge: undefined,
      entry: undefined,
      lesson: undefined,
      hasBombs: world.player.bombs > 0,
      beaten: false,
    });
    view.show(flight);
  }

  function countDown(count = COUNT_FROM): void {
    enter(count > 0 ? "countdown" : "flying", { count });
    audio.click(count > 0 ? "count" : "go");
    if (count > 0) timer = setTimeout(() => countDown(count - 1), COUNT_MS);
  }

  /** The save is settled before the last word is shown, in case the page does not outlive it. */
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
    if (isKept(world) && !debug) retire(store);
    board(world, { speed: settings.speed, toBeat: sortie.toBeat ?? null });
    enter("flying");
  }

  function pause(): void {
    const { phase, run } = state.value;
    if (!run || (phase !== "flying" && phase !== "countdown")) return;
    enter("paused");
    suspend(store, run);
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

    resume() {
      countDown();
      if (state.value.flight) view.show(state.value.flight);
    },

    request(sortie) {
      if (store.save.run && sortie.mode !== "practice" && !debug) state.change({ pending: sortie });
      else takeOff(sortie);
    },

    restore() {
      const world = store.resume();
      if (!world || !store.save.run) return;
      board(world, store.save.run);
      if (world.status === "playing") countDown();
      else enter("downed");
    },

    quit() {
      enter("title", { run: undefined, flight: undefined });
      showDemo();
    },

    useContinue() {
      const { run } = state.value;
      if (!run) return;
      continueRun(run.world);
      suspend(store, run);
      countDown();
    },

    giveUp() {
      const { run } = state.value;
      if (run) enter("over", { entry: close(store, run, !debug) });
    },

    fail(failure) {
      const { run } = state.value;
      if (failure === "noWebGl") pause();
      else if (run) store.crashed(run.world);
      enter("broken", { failure });
    },
  };
}
