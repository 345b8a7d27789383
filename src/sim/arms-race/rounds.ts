/** The course of a round: the enemy's report, a fork, waves with drafts between them, and a boss. Then the enemy breeds. */

import { ticks } from "../field.ts";
import { contentIn, stageIn } from "../game-content.ts";
import { msg } from "../message.ts";
import type { Briefing } from "../modes/mode.ts";
import type { WorldOptions } from "../options.ts";
import { advanceStage, isLastStage, paceByKills } from "../progress.ts";
import { isForkOpen, openFork, updateFork } from "../set-pieces/fork.ts";
import { launchWave } from "../waves/launch.ts";
import type { World } from "../world.ts";
import { ALERTS, termsOf } from "./alerts.ts";
import { breedSome, founders } from "./breeding/breed.ts";
import { allowanceOf, squadronOf } from "./breeding/budget.ts";
import { noteFlying } from "./breeding/flying.ts";
import { nemesisNameOf } from "./breeding/kinds.ts";
import { titleOf } from "./breeding/lines.ts";
import { REASONS } from "./breeding/reasons.ts";
import { noteResults, noteSorties } from "./breeding/results.ts";
import { catchUp, clearSkyForDraft, isDraftDue, updateDraft } from "./draft.ts";
import { fittestOf, reportedDesign } from "./nemesis.ts";
import { DECKS, raceFrom, raceOf } from "./race.ts";
import { isOnRoute, ROUTES, routesOffered, signpostOf } from "./routes.ts";
import { designsOf } from "./waves.ts";

/** A boss is joined by so many squadrons of the fittest line, one at a time. */
const ESCORTS = { count: 6, every: ticks(8) };

export function beginRace(world: World, { alert = 1, deck = DECKS }: WorldOptions): void {
  const { seed, stage, player } = world;
  const population = founders(seed, stage);
  world.race = raceFrom({
    ...{ alert, deck, stars: 0, bought: 0, owed: 0, route: null },
    ...{ population, bredFor: stage, ancestors: [], track: [], flown: [], results: [] },
    report: { reason: "untried", design: population[0]?.id ?? 0 },
  });
  player.lives += termsOf(world).lives;
}

export function roundBriefing(world: World): Briefing {
  const { alert, report } = raceOf(world);
  const heading = msg("ROUND {round}", { round: world.stage });
  if (report.reason !== "untried")
    return {
      heading,
      title: titleOf(reportedDesign(world)),
      text: REASONS[report.reason].text,
      isReport: true,
    };
  if (alert > 1)
    return { heading, title: msg("Alert {alert}", { alert }), text: ALERTS[alert - 1]?.rule ?? "" };
  return { heading, title: "Arms Race", text: REASONS.untried.text };
}

export function advanceRound(world: World): void {
  const { progress, stage } = world;
  const race = raceOf(world);
  const { phase, wave } = progress;
  if (phase === "tally" && race.bredFor === stage && !isLastStage(world)) breedSome(world, stage + 1);
  // The tally is long enough to breed in, but a run that is resumed from a checkpoint has skipped it.
  if (phase !== "tally" && race.bredFor < stage) {
    breedSome(world, stage);
    progress.elapsed = 1;
    return;
  }
  advanceStage(world);
  if (progress.wave > wave) noteSorties(world, designsOf(world, wave));
  if (phase === "waves") {
    noteFlying(world, race.track);
    noteResults(world);
  }
  if (phase === "boss") sendEscorts(world);
}

export function paceRound(world: World): boolean {
  const race = raceOf(world);
  const { progress } = world;
  if (race.draft) return updateDraft(world, race.draft) && goesOn(world);
  if (world.stage > 1 && progress.wave === 0 && race.route?.round !== world.stage) {
    chooseRoute(world);
    return false;
  }
  if (!paceByKills(world)) return false;
  catchUp(world);
  if (!isDraftDue(world)) return goesOn(world);
  clearSkyForDraft(world);
  return false;
}

/** Goes on to the next wave or, after the last, to the boss, which is settled here. */
function goesOn(world: World): true {
  const { progress } = world;
  const { boss, midboss } = stageIn(world);
  if (progress.wave < progress.waves || progress.boss !== boss) return true;
  if (endsWithNemesis(world)) progress.boss = nemesisNameOf(fittestOf(world), allowanceOf(world).armour);
  else if (isOnRoute(world, "backWay")) progress.boss = midboss ?? boss;
  return true;
}

/** There is a round for each stage, and the last ends with the nemesis. In Endless so does every time round. */
export const endsWithNemesis = (world: World): boolean => world.stage % contentIn(world).stages.length === 0;

function chooseRoute(world: World): void {
  const routes = routesOffered(world, endsWithNemesis(world));
  if (!isForkOpen(world)) {
    const signposts = { left: signpostOf(routes.left), right: signpostOf(routes.right) };
    openFork(world, { signposts, side: "left", fixed: false });
    return;
  }
  const side = updateFork(world);
  if (!side) return;
  const race = raceOf(world);
  race.route = { name: routes[side], round: world.stage };
  ROUTES[routes[side]].taken?.(world, race);
}

function sendEscorts(world: World): void {
  const { phase, elapsed } = world.progress;
  const isDue = elapsed % ESCORTS.every === 0 && elapsed <= ESCORTS.count * ESCORTS.every;
  if (phase !== "boss") world.progress.arrivals.length = 0;
  else if (isDue && (endsWithNemesis(world) || termsOf(world).escorts))
    launchWave(
      world,
      { name: "escort", squadrons: [squadronOf(fittestOf(world), allowanceOf(world))] },
      world,
    );
}
