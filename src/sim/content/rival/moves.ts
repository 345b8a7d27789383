/** Where the rival flies, and how it picks and sets up its next move. */
import {
  behaviour,
  between,
  type Condition,
  condition,
  count,
  dropPickup,
  type Enemy,
  flyTo,
  giveOrder,
  pxPerSecond,
  seconds,
  showTell,
  spawn,
  spillStars,
  ticks,
  WIDTH,
  type World,
} from "../../ai/index.ts";
import type { ClaimName } from "./claims.ts";
import { claimsInPlay, duelNotes, openGuessOf } from "./guess.ts";
import { decoyX, PLAYS, showGuess } from "./plays.ts";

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

const intends = (self: Enemy, order: string): boolean => {
  const { intent } = duelNotes.get(self);
  return intent !== null && PLAYS[intent].order === order;
};

export const takeAim = behaviour({
  name: "takeAim",
  about: "Holds its sights on the player, and shows the side to which it expects a break.",
  update(self, world) {
    self.target = { x: world.player.x, y: world.player.y };
    showTell(self, world, "lock", 0.02);
    if (intends(self, "cut")) showGuess(self, world);
  },
});

export const guess = behaviour({
  name: "guess",
  about: "Marks the place where it expects the player.",
  parameters: { delay: seconds(0, "How long it first watches the player") },
  enter: (_self, { player: { x, y } }) => ({ x, y }),
  update(self, world, { delay }, from) {
    if (self.stateAge === ticks(delay)) showGuess(self, world, from);
  },
});

const BAIT_STARS = 6;

export const dropBait = behaviour({
  name: "dropBait",
  about: "Drops what the player cannot resist: stars, or a supply.",
  update(self, world) {
    if (self.stateAge > 0) return;
    showTell(self, world, "drop", 0.5);
    if (duelNotes.get(self).intent === "chases-supplies") dropPickup(world, "power", self);
    else spillStars(world, BAIT_STARS, self);
  },
});

/** How many decoys come, and how far apart, in px. */
const DECOYS = { kind: "gnat", count: 3, gap: 22 };

export const callDecoys = behaviour({
  name: "callDecoys",
  about: "Calls in small planes on the far side of the player, who must then choose what to shoot.",
  brings: DECOYS.kind,
  update(self, world) {
    if (self.stateAge > 0) return;
    showTell(self, world, "summon", 0.5);
    for (let rank = 0; rank < DECOYS.count; rank++)
      spawn(world, DECOYS.kind, { x: decoyX(self, world), y: -DECOYS.gap * rank }, { parent: self, rank });
  },
});

const claimFor = (self: Enemy, order: string): ClaimName | null =>
  claimsInPlay(self).find((claim) => PLAYS[claim].order === order) ?? null;

/** These plays wait for their moment, and the rest take turns. */
const WAITING = ["cut", "punish", "lure"];

/** The claims that she can build a big attack on now. */
const bigPlaysFor = (self: Enemy, { player }: World): ClaimName[] =>
  claimsInPlay(self).filter((claim) => {
    const { order } = PLAYS[claim];
    return !WAITING.includes(order) && (order !== "feint" || player.bombs > 0);
  });

export const plan = behaviour({
  name: "plan",
  about: "Follows its aimed shots with a big attack, picked to suit the player's habits.",
  parameters: {
    shots: count(4, "How many aimed shots come before each big attack, until one suits a habit"),
  },
  // It opens with two shots, which leaves time for a claim before the first big attack.
  enter: (_self, { player }, { shots }) => ({
    dashes: shots - 2,
    /** Its big attacks so far: each a claim, or null for a barrage. */
    played: [] as (ClaimName | null)[],
    hits: player.hits,
  }),
  update(self, world, { shots }, memory) {
    const { player } = world;
    const isHit = player.hits > memory.hits && player.respawnTicks === 0;
    memory.hits = player.hits;
    const punished = isHit && !openGuessOf(self) && claimFor(self, "punish");
    if (punished) {
      duelNotes.set(self, { intent: punished });
      giveOrder(self, world, "punish");
    }
    if (self.stateAge > 0 || punished) return;
    if (self.state === "spent") duelNotes.set(self, { intent: claimFor(self, "lure") });
    if (self.state === "stalk" || self.state === "punish") giveOrder(self, world, null);
    if (self.state !== "stalk") return;

    const plays = bigPlaysFor(self, world);
    const { played } = memory;
    // She tries a new claim at once. After that, aimed shots come between, the more so if she can read the break.
    const isUntried = plays.some((claim) => !played.includes(claim));
    const probes = isUntried ? 0 : plays.length === 0 ? shots : claimFor(self, "cut") ? 3 : 1;
    if (++memory.dashes <= Math.min(shots, probes)) {
      duelNotes.set(self, { intent: claimFor(self, "cut") });
      return;
    }
    memory.dashes = 0;
    // What she has not tried for longest comes next. A barrage takes its turn too, as it shows her more of the player.
    const [intent = null] = [...plays, null].sort((a, b) => played.lastIndexOf(a) - played.lastIndexOf(b));
    memory.played = [...played.filter((each) => each !== intent), intent];
    duelNotes.set(self, { intent });
    giveOrder(self, world, intent ? PLAYS[intent].order : "barrage");
  },
});

export const believes = (claim: ClaimName): Condition =>
  condition({
    name: "believes",
    about: "Its move is counting on this habit.",
    update: (self) => duelNotes.get(self).intent === claim,
  })();

/** -1 is the screen's left. */
export const expectsBreak = (side: number): Condition =>
  condition({
    name: "believes",
    about: "It has guessed that the player will break to this side.",
    update(self, { player }) {
      const shown = openGuessOf(self);
      return shown !== undefined && intends(self, "cut") && side * (shown.x - player.x) > 0;
    },
  })();

export const hasFiredOnGuess = condition({
  name: "hasFiredOnGuess",
  about: "It fired on its guess this long ago, or has none to fire on.",
  parameters: { seconds: seconds(0.7, "How long ago") },
  update(self, { tick }, params) {
    const { guess: shown } = duelNotes.get(self);
    return !shown || (shown.verdict !== "open" && tick >= shown.firesAt + ticks(params.seconds));
  },
});

export const wrongFooted = condition({
  name: "wrongFooted",
  about: "The player has not done what it counted on.",
  update: (self) => self.tell === "lost" && self.tellFor > 0,
});
