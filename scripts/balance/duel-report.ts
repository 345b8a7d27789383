/** Whether the rival reads ordinary pilots, and says only what is so. */
import { LADDER } from "../../src/pilots/ladder.ts";
import { TOPIC_NAMES, TOPICS } from "../../src/sim/content/rival/file.ts";
import { sum, timesNoted } from "../../src/sim/internal.ts";
import { type Campaign, DUELS, type DuelSample, KNOWING_FILES, MILD_HABITS, measureDuels } from "./duels.ts";
import type { Section } from "./section.ts";
import { mean, percent, shareOf, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

const PILOTS = [...LADDER, ...Object.keys(MILD_HABITS), "random"];

const claimsIn = (runs: Campaign[]): string[] =>
  runs.flatMap(({ verdicts }) => verdicts.map(({ claim }) => claim));
const heldIn = (runs: Campaign[]): boolean[] =>
  runs.flatMap(({ verdicts }) => verdicts.flatMap(({ holds }) => holds ?? []));
const claimedFirst = (runs: Campaign[]): boolean[] =>
  runs.map(({ duels }) => Boolean(duels[0]?.claims.length));

/** The claim that she most often opens a duel with. */
function usualClaim(runs: Campaign[], from = 0): string {
  const openers = runs.flatMap(({ duels }) =>
    duels.slice(from).flatMap(({ claims }) => claims[0]?.claim ?? []),
  );
  const times = (claim: string): number => openers.filter((each) => each === claim).length;
  return openers.toSorted((a, b) => times(b) - times(a))[0] ?? "none";
}

/** The share of choices that she predicted, and the share that the best fixed guess on each topic would have, in hindsight. */
function predictionsIn(runs: Campaign[]): { hers: number; fixed: number; choices: number } {
  let [hers, fixed, choices] = [0, 0, 0];
  for (const topic of TOPIC_NAMES) {
    const [predicted = "", chosen = ""] = (["predicted", "chosen"] as const).map((side) =>
      runs.map(({ forecasts }) => forecasts[topic][side]).join(""),
    );
    hers += [...chosen].filter((letter, index) => letter === predicted[index]).length;
    fixed += Math.max(...[...TOPICS[topic].outcomes].map((letter) => timesNoted(chosen, letter)));
    choices += chosen.length;
  }
  return { hers: hers / choices, fixed: fixed / choices, choices };
}

const fine = (share: number): string => `${(100 * share).toFixed(1)}%`;

function rowFor(pilot: string, runs: Campaign[]): string[] {
  const duels = runs.flatMap((run) => run.duels);
  const { hers, fixed } = predictionsIn(runs);
  const held = heldIn(runs);
  const [right, wrong] = [sum(duels.map((duel) => duel.right)), sum(duels.map((duel) => duel.wrong))];
  return [
    pilot,
    percent(shareOf(claimedFirst(runs))),
    usualClaim(runs, DUELS.length - 1),
    `${held.filter(Boolean).length} of ${held.length}`,
    `${fine(hers)}, ${fine(fixed)}`,
    `${right} of ${right + wrong}`,
    mean(duels.map(({ strikes }) => strikes)).toFixed(2),
  ];
}

function readingAims(byPilot: Map<string, Campaign[]>): Aim[] {
  const random = byPilot.get("random") ?? [];
  const groups = [...byPilot].filter(([pilot]) => pilot !== "random").map(([, runs]) => runs);
  const readable = groups.flat();
  const named = Object.entries(MILD_HABITS).flatMap(([pilot, claim]) =>
    (byPilot.get(pilot) ?? []).map((run) => claimsIn([run]).includes(claim)),
  );
  const usual = new Set(groups.map((runs) => usualClaim(runs, DUELS.length - 1)));
  const each = groups.map(predictionsIn);
  const all = predictionsIn(readable);
  const ownFixed = sum(each.map(({ fixed, choices }) => fixed * choices)) / all.choices;
  const coin = predictionsIn(random);
  const untrue = heldIn(random).filter((holds) => !holds).length;
  const seconds = DUELS.map((_, index) => mean(readable.map(({ duels }) => duels[index]?.seconds ?? 0)));
  return [
    {
      aim: "She makes a claim in the first duel in at least 80% of runs",
      found: shareWithin(claimedFirst(readable)),
      met: shareOf(claimedFirst(readable)) >= 0.8,
    },
    {
      aim: "Different styles get different claims: she names a mild habit in most campaigns",
      found: `${shareWithin(named)}, and ${usual.size} usual claims among ${groups.length} pilots`,
      met: shareOf(named) > 0.5,
    },
    {
      aim: "At least 85% of her claims hold in the flying that follows",
      found: `${shareWithin(heldIn(readable))} of ${heldIn(readable).length}`,
      met: shareOf(heldIn(readable)) >= 0.85,
    },
    {
      aim: "Her predictions beat the best fixed guess, even one picked in hindsight for each kind of pilot",
      found: `${fine(all.hers)}, against ${fine(ownFixed)}, or ${fine(all.fixed)} with one guess for all`,
      met: all.hers > ownFixed,
    },
    {
      aim: "Of the random pilot they are no better than a fixed guess, to within a point",
      found: `${fine(coin.hers)}, against ${fine(coin.fixed)}`,
      met: coin.hers <= coin.fixed + 0.01,
    },
    {
      aim: "She claims nothing false of the random pilot",
      found: `${untrue} false, of ${claimsIn(random).length} claims in ${random.length} campaigns`,
      met: untrue === 0,
    },
    {
      aim: "Duels last 15–25 s on average",
      found: `${seconds.map((length) => length.toFixed(1)).join(", ")} s`,
      met: seconds.every((length) => length >= 15 && length <= 25),
    },
  ];
}

function outwittingAims(samples: DuelSample[]): Aim[] {
  const bluffs = samples.flatMap(({ bluff }) => bluff ?? []);
  const noticed = bluffs.map((each) => each.noticed);
  const reversals = samples.flatMap((sample) => sample.reversals);
  const [fed, honest] = [
    mean(bluffs.map(({ points }) => points)),
    mean(bluffs.map(({ honestPoints }) => honestPoints)),
  ];
  const proofs = samples.flatMap(({ oracle }) => oracle);
  const clean = proofs.filter(({ beaten, strikes }) => beaten && strikes === 0);
  return [
    {
      aim: "A strong habit that is reversed as she names it is noticed in that duel, at least 80% of the time",
      found: `${shareWithin(noticed)} of ${noticed.length}`,
      met: shareOf(noticed) >= 0.8,
    },
    {
      aim: "A mild habit that is reversed after one duel is noticed in the next, at least 80% of the time",
      found: `${shareWithin(reversals)} of ${reversals.length}`,
      met: shareOf(reversals) >= 0.8,
    },
    {
      aim: "Feeding her a false habit pays more than simply beating her",
      found: `${Math.round(fed)} points in the duel, against ${Math.round(honest)}`,
      met: fed > honest,
    },
    {
      aim: "The oracle beats her unhurt, whatever she is sure of",
      found: `${clean.length} of ${proofs.length} duels`,
      met: clean.length === proofs.length,
    },
  ];
}

export const rival: Section<DuelSample> = {
  name: "rival",
  // The oracle meets each knowing file, and then a blank one.
  measure: (seed) => measureDuels(seed, seed <= KNOWING_FILES.length + 1),
  report(samples) {
    const runs = samples.flatMap(({ campaigns }) => campaigns);
    const flown = PILOTS.map((name) => [name, runs.filter(({ pilot }) => pilot === name)] as const);
    const byPilot = new Map(flown.filter(([, own]) => own.length > 0));
    const head = [
      "Pilot",
      "Claim in duel 1",
      "Usual claim in duel 3",
      "Claims that held",
      "Predicted: by her, by a fixed guess",
      "Guesses right",
      "Strikes a duel",
    ];
    return {
      tables: [
        table(
          head,
          [...byPilot].map(([pilot, own]) => rowFor(pilot, own)),
        ),
      ],
      aims: [...readingAims(byPilot), ...outwittingAims(samples)],
    };
  },
};
