/** The player's run as the view plays it: each tick's input goes in, and its events go to all who need them. */

import { tuneFor } from "../audio/index.ts";
import { bestOn, boardOf } from "../career/boards.ts";
import { metIn } from "../career/met.ts";
import { t } from "../i18n/index.ts";
import { vibrateFor } from "../platform/vibration.ts";
import { extendGhost, MAX_TICKS, placeAt, scoreAt } from "../replay/ghost.ts";
import { type GameEvent, isTruce, step } from "../sim/internal.ts";
import type { Playable } from "../view/types.ts";
import { createAutopilot } from "./debug.ts";
import { createRadio, type Line } from "./radio.ts";
import type { Run } from "./run.ts";
import { suspendIfOverdue, suspendSoon } from "./run-storage.ts";
import type { Services } from "./services.ts";

/** The run is saved at each of these, so a page that is killed with no warning loses at most a wave. */
const MILESTONES: GameEvent["type"][] = [
  "stageStart",
  "wave",
  "warning",
  "stageClear",
  "medal",
  "draft",
  "upgrade",
];

export function createRunPlayback(run: Run, services: Services, onEnd: () => void): Playable {
  const { state, store, controls, audio, debug } = services;
  const { world, ghost } = run;
  const autopilot = createAutopilot(debug, world.seed);
  const { heard, coached } = store.save;
  const heardBefore = new Set(heard);
  const radio = createRadio(world, run.heard, () => ({
    hasHeard: (once) => heardBefore.has(once),
    coached,
    settings: store.settings,
  }));

  function putOnAir(line: Line | undefined, isAudible: boolean): void {
    const isNewLine = line && line !== state.radio.peek().line;
    if (isNewLine && (line.once || line.priority !== "urgent") && isAudible) audio.click("radio");
    state.radio.change({ line, truce: isTruce(world) });
  }

  function report(): void {
    const { events, player, score } = world;
    const isMilestone = events.some(({ type }) => MILESTONES.includes(type));
    const isAudible = !debug || debug.speed <= 1;
    if (isAudible) audio.hear(world);
    audio.playTune(tuneFor(world));
    if (store.settings.vibration) vibrateFor(events);
    for (const name of metIn(world)) run.met.add(name);
    const line = radio(world);
    // A milestone's tick has enough to do without drawing a line, which waits for the next tick.
    if (!isMilestone) putOnAir(line, isAudible);
    state.change({
      isDrafting: world.offers.length > 0,
      hasBombs: player.bombs > 0,
      beaten: run.toBeat !== null && score > run.toBeat,
    });
    if (world.status !== "playing") onEnd();
    else if (isMilestone) suspendSoon(store, run);
  }

  return {
    world,
    hud: true,
    hasOwnRadio: true,
    best: bestOn(store.save, boardOf(world)),
    ghost: ghost && {
      plane: ghost.plane,
      ticks: ghost.ticks,
      get name(): string {
        // Translators: Labels the score of your own best run, or of a challenger's. At most 8 letters.
        return t(run.toBeat === null ? "Ghost" : "Them");
      },
      placeAt: (tick) => placeAt(ghost, tick),
      scoreAt: (tick) => scoreAt(ghost, tick),
    },
    get covered(): Playable["covered"] {
      return run.covered;
    },
    get speed(): number {
      return state.value.phase === "flying" ? store.settings.speed * (debug?.speed ?? 1) : 0;
    },
    get asleep(): boolean {
      return state.value.phase === "paused";
    },
    lead: controls.lead,
    advance(): void {
      // The view may owe several ticks in a frame in which the run has just ended.
      if (state.value.phase !== "flying") return;
      suspendIfOverdue(store, run);
      run.speed = Math.min(run.speed, store.settings.speed);
      step(world, run.recording.add(autopilot(world) ?? controls.read(world.player)));
      if (world.tick > MAX_TICKS) run.trail = undefined;
      if (run.trail) extendGhost(run.trail, world);
      report();
    },
  };
}
