/** The course of a duel: what the rival says, and when it has had enough. */
import {
  behaviour,
  count,
  driveOff,
  type Enemy,
  type Message,
  msg,
  msgTable,
  say,
  type World,
} from "../../ai/index.ts";
import { noteEnd, rivalFile } from "./file.ts";
import { recallOf, scoreLineOf } from "./talk.ts";

/** Its lines in each meeting: on arriving, on being beaten, and on running out of time. */
// Translators: Vixen says it, as a duel begins or ends.
const SCRIPT = msgTable([
  ["Vixen here. Show me how you fly.", "Not bad. I took notes.", "Seen enough. Until next time."],
  ["You again. I've read my notes.", "My paint! You'll pay for that.", "Low on fuel. Lucky you."],
  ["No more running. Last dance.", "Beaten. Well? Your move.", "Out of fuel. Well? Your move."],
] as const);
// Translators: Vixen says it. The file is her notes on the player.
const KNOWN = msg("Back for more? I kept your file.");

/** It is beaten at this share of its health, and defeat.ts takes over. No one tick's damage is as much. */
const ESCAPES_AT = 0.2;

const speak = (self: Enemy, world: World, text: Message): void =>
  say(self, world, { speaker: "vixen", text });

const linesOf = (meeting: number): readonly [string, string, string] => SCRIPT[meeting - 1] ?? SCRIPT[0];

export const duel = behaviour({
  name: "duel",
  about: "Greets the player, remembers how each duel ends, and escapes when it is beaten.",
  parameters: {
    meeting: count(SCRIPT.length, "Which duel this is. It can be shot down only in the last", {
      max: SCRIPT.length,
    }),
  },
  enter(self, world, { meeting }) {
    const file = rivalFile.get(world);
    const greeting = meeting === 1 && file.duels > 0 ? KNOWN : linesOf(meeting)[0];
    // The last duel has an opening of its own, unless the one before gave her more to talk about.
    const isFinale = meeting === SCRIPT.length && file.endings.at(-1)?.end === "drivenOff";
    speak(self, world, (!isFinale && recallOf(file, world.player.plane)) || greeting);
    rivalFile.set(world, { duels: file.duels + 1 });
    noteEnd(world, "unfinished");
    return { over: false };
  },
  update(self, world, { meeting }, memory) {
    const [, beaten, outOfTime] = linesOf(meeting);
    const floor = self.maxHp * ESCAPES_AT;
    self.hp = Math.max(self.hp, floor);
    if (memory.over) return;
    if (world.player.lives === 0) {
      memory.over = true;
      noteEnd(world, "won");
    } else if (self.hp === floor || self.state === "leave") {
      memory.over = true;
      noteEnd(world, self.hp === floor ? "drivenOff" : "left");
      const score = meeting < SCRIPT.length ? scoreLineOf(self, world) : undefined;
      speak(self, world, self.hp === floor ? (score ?? beaten) : outOfTime);
      if (self.hp === floor) driveOff(self, world);
    }
  },
});
