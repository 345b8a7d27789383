/** What the player might do next. */

import type { Save } from "../save/save.ts";
import {
  ALERTS,
  best,
  LEVELS,
  type Level,
  type Message,
  msg,
  type Paint,
  phraseOf,
  range,
  STAGES,
  stageOf,
} from "../sim/internal.ts";
import { alertsWon } from "./arms-race.ts";
import { HONOURS, type Honour, wingsName } from "./honours.ts";
import { standingsOf } from "./medals.ts";
import { isOpen, promotionsOf } from "./ranks.ts";
import { totalOf } from "./totals.ts";
import { describe, MODES_OF_FIRST_WIN, type Unlock } from "./unlocks.ts";

export interface Goal {
  title: Message;
  goal: Message;
  /** The nearest that the player has come, as 41/60. */
  progress?: string;
  flight: Honour["flight"] & { level?: Level; alert?: number; paint?: Paint };
}

/** A goal, and how far off it is. A medal on the player's own level is from 0 to 1 away. */
type Candidate = Goal & { distance: number };

const DISTANCE = {
  newStage: -2,
  /** A module that has not been tried. */
  trial: -1,
  wings: 0.6,
  distinction: 1.2,
  /** For each level above the player's own. */
  harder: 0.7,
  /** For each mission flown on its stage beyond the least flown, so that a goal which resists gives way to others. */
  familiar: 0.3,
  /** For the stage of the last mission. */
  again: 100,
};

/** The missions that can be flown. */
export const stagesReached = ({ reached }: Save): number[] =>
  range(Math.min(reached.stage, STAGES.length)).map((index) => index + 1);

function medalGoals(save: Save, stage: number): Candidate[] {
  return LEVELS.slice(LEVELS.indexOf(save.settings.level)).flatMap((level, harder) =>
    standingsOf(save, stage, level)
      .filter(({ won }) => !won)
      .map(({ title, goal, best, count }) => ({
        title,
        goal,
        progress: best > 0 ? `${best}/${count}` : undefined,
        flight: { mode: "mission", stage, level },
        distance: 1 - best / count + harder * DISTANCE.harder,
      })),
  );
}

function honourGoals(save: Save, stage: number): Candidate[] {
  return HONOURS.filter(({ name, flight }) => {
    const { mode, plane = "", module = "" } = flight;
    const isHere = mode === "mission" && (flight.stage ?? stage) === stage;
    return (
      isHere &&
      !save.career.honours.includes(name) &&
      isOpen(save, "plane", plane) &&
      isOpen(save, "module", module)
    );
  }).map(({ title, goal, flight }) => ({
    title,
    goal,
    flight: { ...flight, stage },
    distance: DISTANCE[flight.module ? "trial" : flight.plane ? "wings" : "distinction"],
  }));
}

/** The stage that opens the next. */
function frontierGoals({ reached, settings, career }: Save, stage: number): Candidate[] {
  const isCleared = career.honours.includes(wingsName(settings.plane, stage));
  if (stage !== reached.stage || stage === STAGES.length || isCleared) return [];
  const goal = msg("Clear it to open stage {stage}.", { stage: stage + 1 });
  return [
    { title: stageOf(stage).title, goal, flight: { mode: "mission", stage }, distance: DISTANCE.newStage },
  ];
}

/** The next alert on the player's own level or, once those are all won, on a harder one. */
function alertGoal(save: Save): Goal | undefined {
  const level = LEVELS.slice(LEVELS.indexOf(save.settings.level)).find(
    (each) => alertsWon(save, each) < ALERTS.length,
  );
  if (!level) return undefined;
  const alert = alertsWon(save, level) + 1;
  return {
    title: msg("Alert {alert}", { alert }),
    goal: msg("Win the Arms Race at this alert."),
    flight: { mode: "arms-race", level, alert },
  };
}

/** While there is any other, it is never on the stage of the last mission. Undefined once everything is won. */
function nearestGoal(save: Save): Goal | undefined {
  const stages = stagesReached(save);
  const flown = (stage: number): number => totalOf(save.career, `mission ${stage}`);
  const least = Math.min(...stages.map(flown));
  const missions = stages.flatMap((stage) => {
    const detour =
      DISTANCE.familiar * (flown(stage) - least) + (stage === save.settings.mission ? DISTANCE.again : 0);
    return [frontierGoals, medalGoals, honourGoals]
      .flatMap((goalsOf) => goalsOf(save, stage))
      .map((goal) => ({ ...goal, distance: goal.distance + detour }));
  });
  return (
    best(missions, ({ distance }) => -distance) ??
    HONOURS.find(
      ({ name, flight }) =>
        !save.career.honours.includes(name) && flight.mode !== "mission" && isOpen(save, "mode", flight.mode),
    ) ??
    alertGoal(save)
  );
}

/** A first flight with something that has been opened. Unless it is a mode, it goes where the nearest goal is. */
export function offerOf(save: Save, unlock: Unlock): Goal {
  const { kind, name } = unlock;
  const { title, summary } = describe(unlock);
  const nearest = nearestGoal(save)?.flight;
  // The goal may lend a plane or a module too, which this offer does not mention.
  const mission = {
    mode: "mission" as const,
    stage: nearest?.stage ?? 1,
    ...(nearest?.level && { level: nearest.level }),
  };
  const flight = kind === "mode" ? { mode: name } : { ...mission, [kind]: name };
  // Translators: {name} is a plane, a module, a paint or a mode.
  return { title: msg("Try {name}", { name: phraseOf(title) }), goal: summary, flight };
}

/** The last is offered first. A mode can wait, as it stays on offer until it is flown. */
const KINDS: Unlock["kind"][] = ["paint", "mode", "module", "plane"];

/** The modes that the first win has opened, until each has been flown. */
const untriedModes = (save: Save): Unlock[] =>
  MODES_OF_FIRST_WIN.filter(
    (mode) =>
      isOpen(save, "mode", mode) &&
      totalOf(save.career, `runs of ${mode}`) === 0 &&
      !save.career.honours.includes(mode),
  ).map((name) => ({ kind: "mode", name }));

/** The best of what has just been opened, or else the nearest goal. */
export function nextGoal(save: Save): Goal | undefined {
  const opened = [...promotionsOf(save).flatMap(({ opens }) => opens), ...untriedModes(save)];
  const unlock = best(opened, ({ kind }) => KINDS.indexOf(kind));
  return unlock ? offerOf(save, unlock) : nearestGoal(save);
}
