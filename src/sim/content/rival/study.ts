/** The notes that only a duel gives: each of her moves is a question to the player. watch.ts takes the rest. */
import { type Behaviour, behaviour, distance, type Enemy, ticks, type World } from "../../ai/index.ts";
import { note, type Topic } from "./file.ts";
import { CLOSE } from "./guess.ts";
import { noteSeat, watchBreak } from "./watch.ts";

const hasEntered = (self: Enemy, ...states: string[]): boolean =>
  self.stateAge === 0 && states.includes(self.state);

/** A shot from less far above, in px, has no clear left and right. */
const HEADROOM = 60;
/** A break is a reflex. Where the plane goes later, while a slow shot is still on its way, is a second thought. */
const REFLEX_TICKS = ticks(0.75);

const dodge = behaviour({
  name: "dodgeNotes",
  about: "Notes the way that the player breaks from each of its aimed shots.",
  update(self, world) {
    const fired = world.events.some(
      (e) => e.type === "volley" && e.id === self.id && e.gun === "shot" && !e.beat,
    );
    if (fired && world.player.y - self.y >= HEADROOM) watchBreak(world, REFLEX_TICKS);
  },
});

const seat = behaviour({
  name: "seatNotes",
  about: "Notes where the player is, each time that it takes aim.",
  update(self, world) {
    if (hasEntered(self, "aim") && world.player.respawnTicks === 0) noteSeat(world);
  },
});

interface Question {
  topic: Topic;
  /** How long the player has to answer. */
  seconds: number;
  isAsked(self: Enemy, world: World): boolean;
  isYes(self: Enemy, world: World): boolean;
}

const yesOrNo = ({ topic, seconds, isAsked, isYes }: Question): Behaviour =>
  behaviour({
    name: `${topic}Notes`,
    about: "Notes whether the player takes the chance that its move gives.",
    enter: () => ({ ticksLeft: 0 }),
    update(self, world, _params, memory) {
      if (isAsked(self, world)) memory.ticksLeft = ticks(seconds);
      if (world.player.respawnTicks > 0) memory.ticksLeft = 0;
      if (memory.ticksLeft === 0) return;
      const yes = isYes(self, world);
      memory.ticksLeft = yes ? 0 : memory.ticksLeft - 1;
      if (memory.ticksLeft === 0) note(world, topic, yes ? "Y" : "N");
    },
  })();

const rush = yesOrNo({
  topic: "rush",
  seconds: 1.5,
  // A plane that is close already has not rushed.
  isAsked: (self, { player }) => hasEntered(self, "reload", "lure") && distance(self, player) >= CLOSE,
  isYes: (self, { player }) => distance(self, player) < CLOSE,
});

const bomb = yesOrNo({
  topic: "bomb",
  seconds: 2.2,
  isAsked: (self, { player }) =>
    hasEntered(self, "barrage", "feint") && player.bombs > 0 && player.blast === 0,
  isYes: (_self, { player }) => player.blast > 0,
});

export const STUDIES = [dodge(), seat(), rush, bomb];
