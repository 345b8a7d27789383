/** Where the rival flies, and how it picks its next move. */
import {
  behaviour,
  between,
  type Condition,
  condition,
  count,
  flyTo,
  giveOrder,
  type Point,
  pxPerSecond,
  showTell,
  WIDTH,
} from "../../ai/index.ts";
import { beliefOf, rivalFile, TOPIC_NAMES, TOPICS, type Topic } from "./beliefs.ts";
import { CLOSE } from "./study.ts";

/** The middle of the left and right thirds of the screen. */
export const SEAT_X = { L: WIDTH / 6, R: (5 * WIDTH) / 6 };
/** It duels between these heights, below the radio. */
export const DEPTH = { least: 100, most: 130 };
/** How far it dashes, in px, and how near the screen's sides it may stop. */
const DASH = { least: 36, most: 80, margin: 50 };

/** Neither side is favoured, or a player who only follows it would seem to have a habit. */
export const dash = behaviour({
  name: "dash",
  about: "Darts to a new place, to one side or the other.",
  parameters: { speed: pxPerSecond(190, "Top speed") },
  enter(self, world) {
    const step = between(world, DASH.least, DASH.most) * (between(world, -1, 1) < 0 ? -1 : 1);
    const hasRoom = Math.abs(self.x + step - WIDTH / 2) < WIDTH / 2 - DASH.margin;
    const x = self.x + (hasRoom ? step : Math.abs(step) * (self.x < WIDTH / 2 ? 1 : -1));
    return { x, y: between(world, DEPTH.least, DEPTH.most) };
  },
  update(self, _world, { speed }, post) {
    flyTo(self, post, speed);
  },
});

export const takeAim = behaviour({
  name: "takeAim",
  about: "Holds its sights on the player.",
  update(self, world) {
    self.target = { x: world.player.x, y: world.player.y };
    showTell(self, world, "lock", 0.02);
  },
});

/** How far to the side a player who breaks is expected to be, in px. */
const BREAK = 32;

export const plan = behaviour({
  name: "plan",
  about: "Follows its aimed shots with a big attack, picked to suit the player's habits.",
  parameters: {
    shots: count(4, "How many aimed shots come before each big attack, until one suits a habit"),
  },
  // It opens with one shot, so that even a short duel has several big attacks.
  enter: (_self, _world, { shots }) => ({
    dashes: shots - 1,
    predictions: [] as (Point & { label: string })[],
  }),
  update(self, world, { shots }, memory) {
    const { player } = world;
    const rival = rivalFile.get(world);
    memory.predictions = TOPIC_NAMES.flatMap((topic) => {
      const letter = beliefOf(rival, topic);
      if (!letter) return [];
      const places: Record<Topic, Point> = {
        dodge: { x: player.x + (letter === "L" ? -BREAK : BREAK), y: player.y },
        seat: { x: letter === "L" ? SEAT_X.L : SEAT_X.R, y: player.y - BREAK },
        rush: { x: self.x, y: self.y + CLOSE },
        bomb: { x: player.x, y: player.y + BREAK },
      };
      return { ...places[topic], label: TOPICS[topic].claims[letter] as string };
    });

    if (self.state !== "stalk" || self.stateAge > 0) return;
    giveOrder(self, world, null);
    const seat = beliefOf(rival, "seat");
    const bombs = player.bombs > 0 && beliefOf(rival, "bomb");
    const rushes = beliefOf(rival, "rush");
    // Once she knows where the player will be, she stops probing with aimed shots.
    if (!seat && !rushes && ++memory.dashes <= (bombs ? 1 : shots)) return;
    memory.dashes = 0;
    if (bombs && (!seat || between(world, 0, 1) < 0.5)) giveOrder(self, world, "feint");
    else if (seat) giveOrder(self, world, "raid");
    else giveOrder(self, world, rushes ? "lure" : "barrage");
  },
  inspect: (_self, _params, { predictions }) => ({ predictions }),
});

export const believes = (topic: Topic, letter: string): Condition =>
  condition({
    name: "believes",
    about: "It is sure that the player has this habit.",
    update: (_self, world) => beliefOf(rivalFile.get(world), topic) === letter,
  })();

export const wrongFooted = condition({
  name: "wrongFooted",
  about: "The player has not done what it counted on.",
  update: (self) => self.tell === "lost" && self.tellFor > 0,
});
