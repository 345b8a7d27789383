/**
 * Breeds the next round's population: a genetic algorithm that takes a few steps on each tick, so that no frame is long.
 * A design that has flown is judged by how it really did and by rehearsal, and a child by rehearsal and its parents.
 */
import { best, range, sum } from "../../math/lists.ts";
import { createRng, pick, type Rng, random } from "../../math/random.ts";
import type { World } from "../../world.ts";
import { POPULATION, type Race, raceOf } from "../race.ts";
import { isOnRoute } from "../routes.ts";
import { allowanceOf, squadronOf } from "./budget.ts";
import { coarsened, SAMPLE_TICKS, samplesIn } from "./flying.ts";
import { type Design, type Genes, offspring, randomGenes } from "./genes.ts";
import { ancestryOf, LINES } from "./lines.ts";
import { reportOn } from "./reasons.ts";
import { beginTrial, isOver, type Model, modelOf, rehearse, type Trial } from "./rehearsal.ts";

interface Candidate {
  genes: Genes;
  /** The ids of the designs that it comes from. One that has flown has only its own. */
  from: number[];
  hasFlown: boolean;
  /** The pressure of each of its trials so far. */
  trials: number[];
  /** How much better it did in earnest than in rehearsal, or its parents did. */
  surplus: number;
  /** What it is judged by when selection is off. */
  lot: number;
}

/** A breeding that is under way. It has a generator of its own, so it does not disturb the world's. */
export interface Breeding extends Rng {
  model: Model;
  generation: number;
  candidates: Candidate[];
  trial: Trial | null;
}

const GENERATIONS = 3;
const CHILDREN = 8;
const TRIALS = 2;
/** How many ticks of rehearsal are flown in one of the world's. All of them fit in a round's tally. */
const TICKS_A_TICK = 90;
/** Starting a trial may build a kind, so it counts as this many ticks. */
const TRIAL_SET_UP = 30;
/** With fewer samples of the player's flying than this, there is nothing to breed against. */
const SHORTEST_TRACK = 25;
/** Rehearsal counts as this many real sorties. */
const REHEARSAL_WEIGHT = 3;
/** The share of its parents' surplus that a child is credited with. */
const HEREDITY = 0.6;
/** No more than this many of the population have one mind, or one gun, so that a round is never all alike. */
const MOST_ALIKE = 3;
/** A family tree goes back this many rounds. */
const ROUNDS_REMEMBERED = 6;

export function founders(seed: number, round: number): Design[] {
  const rng = createRng(seed, POPULATION);
  const first = Math.floor(random(rng) * LINES.length);
  const drawn = range(4 * POPULATION).map(() => ({ genes: randomGenes(rng) }));
  return varied(drawn).map(({ genes }, index) => ({
    ...genes,
    ...{ id: index + 1, line: LINES[(first + index) % LINES.length] as string, rank: 1, round, parents: [] },
  }));
}

/** The first of a list that make a population, passing over any that is too like those before it. */
function varied<Item extends { genes: Genes }>(items: Item[]): Item[] {
  const chosen: Item[] = [];
  for (const item of items) {
    const sharing = (gene: keyof Genes): number =>
      chosen.filter(({ genes }) => genes[gene] === item.genes[gene]).length;
    if (sharing("mind") < MOST_ALIKE && sharing("gun") < MOST_ALIKE) chosen.push(item);
  }
  return [...chosen, ...items.filter((item) => !chosen.includes(item))].slice(0, POPULATION);
}

/** One tick's work on the population for `round`. When it is done, that is the race's `bredFor`. */
export function breedSome(world: World, round: number): void {
  const race = raceOf(world);
  const lastRound = { ...world, stage: round - 1 };
  if (samplesIn(race.track) < SHORTEST_TRACK || isOnRoute(lastRound, "radioSilence")) {
    race.report = { reason: "unseen", design: race.population[0]?.id ?? 0 };
    beginRound(race, round);
    return;
  }
  race.breeding ??= beginBreeding(world, round);
  const { breeding } = race;
  for (let left = TICKS_A_TICK; left > 0; ) {
    const untried = breeding.candidates.find(({ trials }) => trials.length < TRIALS);
    if (!untried) {
      endGeneration(world, breeding, round);
      return;
    }
    left -= tryOut(world, breeding, untried, round, left);
  }
}

function beginBreeding(world: World, round: number): Breeding {
  const { population, track } = raceOf(world);
  const rng = createRng(world.seed, round, GENERATIONS);
  const candidates = population.map((design) => ({
    ...{ genes: design, from: [design.id], hasFlown: true },
    ...{ trials: [], surplus: 0, lot: random(rng) },
  }));
  const model = modelOf(track, allowanceOf(world, round).armour);
  return { ...rng, model, generation: 0, candidates, trial: null };
}

/** Gives the ticks of work that it took. */
function tryOut(world: World, breeding: Breeding, candidate: Candidate, round: number, most: number): number {
  const { track } = raceOf(world);
  const { trial, model } = breeding;
  if (!trial) {
    const from = 1 + Math.floor((samplesIn(track) * SAMPLE_TICKS * (candidate.trials.length + 0.3)) / TRIALS);
    breeding.trial = beginTrial(world, squadronOf(candidate.genes, allowanceOf(world, round)), from);
    return TRIAL_SET_UP;
  }
  const taken = rehearse(world, trial, track, model, most);
  if (isOver(trial)) {
    candidate.trials.push(trial.pressure);
    breeding.trial = null;
  }
  return taken;
}

const rehearsed = ({ trials }: Candidate): number => sum(trials) / trials.length;

function endGeneration(world: World, breeding: Breeding, round: number): void {
  const race = raceOf(world);
  if (breeding.generation === 0) creditResults(race, breeding.candidates);
  const fitness = (candidate: Candidate): number =>
    world.debug.selection ? rehearsed(candidate) + candidate.surplus : candidate.lot;
  const survivors = varied(breeding.candidates.toSorted((a, b) => fitness(b) - fitness(a)));
  if (breeding.generation++ === GENERATIONS) {
    adopt(race, survivors, round, world.debug.selection);
    return;
  }
  const parent = (): Candidate =>
    best([pick(breeding, survivors), pick(breeding, survivors)], fitness) as Candidate;
  breeding.candidates = [...survivors, ...range(CHILDREN).map(() => childOf(breeding, parent(), parent()))];
}

/** A real player dodges and the model does not, so real pressure is first brought to the scale of rehearsal. */
function creditResults({ results }: Race, candidates: Candidate[]): void {
  const flown = candidates.flatMap((candidate) =>
    results.filter(({ design }) => design === candidate.from[0]).map((result) => ({ candidate, ...result })),
  );
  const expected = sum(flown.map(({ candidate, sorties }) => sorties * rehearsed(candidate)));
  const real = sum(flown.map(({ pressure }) => pressure));
  if (real === 0) return;
  for (const { candidate, sorties, pressure } of flown)
    candidate.surplus =
      ((pressure * expected) / real - sorties * rehearsed(candidate)) / (sorties + REHEARSAL_WEIGHT);
}

const childOf = (rng: Rng, mother: Candidate, father: Candidate): Candidate => ({
  genes: offspring(rng, [mother.genes, father.genes]),
  from: [...new Set([...mother.from.slice(0, 1), ...father.from.slice(0, 1)])],
  hasFlown: false,
  trials: [],
  surplus: (HEREDITY * (mother.surplus + father.surplus)) / 2,
  lot: random(rng),
});

/** Makes the survivors the population. A child takes the name of a parent whose mind it has, or else founds a line. */
function adopt(race: Race, survivors: Candidate[], round: number, wasSelected: boolean): void {
  const before = race.population;
  const known = [...before, ...race.ancestors];
  let id = Math.max(...known.map((design) => design.id));
  race.population = survivors.map(({ genes, from, hasFlown }): Design => {
    const parents = before.filter((design) => from.includes(design.id));
    if (hasFlown) return parents[0] as Design;
    const namesake = parents.find(({ mind }) => mind === genes.mind);
    const unused = LINES.filter((name) => !known.some(({ line }) => line === name));
    id++;
    const line = namesake?.line ?? unused[0] ?? (LINES[id % LINES.length] as string);
    const rank =
      1 + Math.max(0, ...known.filter((design) => design.line === line).map((design) => design.rank));
    const design = { ...genes, id, line, rank, round, parents: from };
    known.push(design);
    return design;
  });
  race.ancestors = ancestryOf(race.population, known).filter(
    (design) => !race.population.includes(design) && design.round >= round - ROUNDS_REMEMBERED,
  );
  race.report = wasSelected
    ? reportOn(race.track, before, race.population)
    : { reason: "unseen", design: race.population[0]?.id ?? 0 };
  beginRound(race, round);
}

function beginRound(race: Race, round: number): void {
  race.flown = coarsened(race.track);
  Object.assign(race, { bredFor: round, breeding: null, track: [], results: [], builtTo: {} });
}
