/** What each mind's filmstrip shows. */
import { habitPilot } from "../../src/pilots/habits.ts";
import { humanPilot, SKILLS } from "../../src/pilots/human.ts";
import type { Pilot } from "../../src/pilots/index.ts";
import {
  createWorld,
  defences,
  type Enemy,
  type GameEvent,
  type Tell,
  ticks,
  type World,
} from "../../src/sim/internal.ts";
import { DUELS } from "../balance/duels.ts";
import { startTrial } from "../balance/minds/measure.ts";
import { MINDS, type Mind } from "../balance/minds/table.ts";

/** What a frame waits for, given those of the story's kind that have arrived. It is taken `delay` ticks later. */
interface Moment {
  holds(cast: Enemy[], world: World): boolean;
  delay: number;
}

export interface Story {
  kind: string;
  start(seed: number): { world: World; naive: Pilot; advised: Pilot };
  /** The moments while the naive pilot flies, and then while the advised one does. */
  fooled: Moment[];
  wise: Moment[];
}

/** A sign or an explosion has grown to its full size by then. */
const SETTLED = ticks(0.2);

const one = (holds: (enemy: Enemy) => boolean): Moment => ({ holds: (cast) => cast.some(holds), delay: 0 });
const after = (isIt: (event: GameEvent) => boolean, delay = SETTLED): Moment => ({
  holds: (_cast, { events }) => events.some(isIt),
  delay,
});

const arrived = one(() => true);
const opened = one((enemy) => enemy.guard === null && defences.get(enemy).guardGap > 0);
const shows = (tell: Tell): Moment => one((enemy) => enemy.tell === tell && enemy.stateAge >= SETTLED);
const enters = (state: string): Moment => one((enemy) => enemy.state === state && enemy.stateAge === SETTLED);
const signals = (tell: Tell): Moment => after((event) => event.type === "tell" && event.tell === tell);
const anyone = (tell: Tell): Moment => ({
  holds: (_cast, { enemies }) => enemies.some((enemy) => enemy.tell === tell),
  delay: SETTLED,
});
const rallied: Moment = {
  holds: (cast) => cast.length > 0 && cast.every(({ tell }) => tell !== "flee"),
  delay: SETTLED,
};
const deflects = after(({ type }) => type === "deflect", 2);
const later: Moment = { holds: () => true, delay: ticks(1) };
export const paid = after((event) => event.type === "bonus" && ["feat", "outfoxed"].includes(event.bonus));

/** The naive pilot only aims, and the advised one follows the field guide's tip. */
function tipped(kind: string, fooled: Moment[], wise: Moment[]): Story {
  const mind = MINDS.find((each) => each.kind === kind) as Mind;
  const start: Story["start"] = (seed) => ({
    world: startTrial(mind, seed),
    naive: humanPilot(SKILLS.regular, seed),
    advised: humanPilot(SKILLS.regular, seed, mind.tip),
  });
  return { kind, start, fooled, wise };
}

const cutsOff = one(({ state, stateAge }) => state === "cutLeft" && stateAge === ticks(0.4));

/** She has seen the plane break left, and says so. Then it breaks right. */
const rival: Story = {
  kind: "rival",
  start: (seed) => ({
    world: createWorld({
      ...DUELS[1],
      seed,
      level: "normal",
      rival: { duels: 1, dodge: "L".repeat(16) },
    }),
    naive: habitPilot("break left", seed),
    advised: habitPilot("break right", seed),
  }),
  fooled: [
    after((event) => event.type === "radio" && event.claim === "breaks-left", ticks(0.8)),
    cutsOff,
    enters("stalk"),
  ],
  wise: [cutsOff, paid],
};

export const STORIES: Story[] = [
  tipped("dodger", [signals("dodge"), signals("dodge")], [signals("dodge"), signals("tired"), paid]),
  tipped("scarab", [arrived, shows("next"), enters("swoop")], [enters("peel"), paid]),
  tipped("stalker", [shows("stalk"), shows("brace")], [shows("stalk"), enters("strike"), paid]),
  tipped("starling", [shows("part"), shows("part")], [enters("mass"), later, paid]),
  tipped("hunter", [shows("alert"), enters("attack")], [shows("lost"), shows("lost"), paid]),
  tipped("bulwark", [shows("cover"), deflects], [later, later, paid]),
  tipped("raider", [arrived, anyone("flee"), anyone("repair"), rallied], [paid]),
  tipped("leader", [shows("order"), enters("screen")], [opened, paid, later]),
  rival,
];
