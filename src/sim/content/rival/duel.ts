/** The course of a duel: what the rival says, and when it has had enough. */
import { behaviour, count, driveOff, type Enemy, ticks, type World } from "../../ai/index.ts";
import { claimOf, rivalFile, TOPIC_NAMES, type Topic } from "./beliefs.ts";

/** Its lines in each meeting: on arriving, on being beaten, and on running out of time. */
const SCRIPT = [
  ["Vixen here. Show me how you fly.", "Not bad. I took notes.", "Seen enough. Until next time."],
  ["You again. I've read my notes.", "My paint! You'll pay for that.", "Low on fuel. Lucky you."],
  ["No more running. Last dance.", "Beaten. Well? Your move.", "Out of fuel. Well? Your move."],
] as const;
const KNOWN = "Back for more? I kept your file.";
const FOOLED = "What? That's not in my notes!";

/** A line is left up for this long before it makes a claim. */
const LINE_TICKS = ticks(2);
/** It is beaten at this share of its health, and defeat.ts takes over. No one tick's damage is as much. */
const ESCAPES_AT = 0.2;

interface Memory {
  spokeAt: number;
  /** The habits that it has named in this duel. */
  named: Topic[];
  over: boolean;
}

function say({ id, kind, x, y, age }: Enemy, world: World, memory: Memory, text: string): void {
  world.events.push({ type: "radio", speaker: "vixen", id, kind, x, y, text });
  memory.spokeAt = age;
}

function nameAHabit(self: Enemy, world: World, memory: Memory): void {
  for (const topic of TOPIC_NAMES) {
    const claim = !memory.named.includes(topic) && claimOf(rivalFile.get(world), topic);
    if (!claim) continue;
    memory.named.push(topic);
    say(self, world, memory, `${claim}.`);
    return;
  }
}

const linesOf = (meeting: number): readonly [string, string, string] => SCRIPT[meeting - 1] ?? SCRIPT[0];

export const duel = behaviour({
  name: "duel",
  about: "Talks on the radio, names the habits that it is sure of, and escapes when it is beaten.",
  parameters: {
    meeting: count(SCRIPT.length, "Which duel this is. It can be shot down only in the last", {
      max: SCRIPT.length,
    }),
  },
  enter(self, world, { meeting }): Memory {
    const memory = { spokeAt: 0, named: [], over: false };
    const { duels } = rivalFile.get(world);
    say(self, world, memory, meeting === 1 && duels > 0 ? KNOWN : linesOf(meeting)[0]);
    rivalFile.set(world, { duels: duels + 1 });
    return memory;
  },
  update(self, world, { meeting }, memory) {
    const [, beaten, outOfTime] = linesOf(meeting);
    const floor = self.maxHp * ESCAPES_AT;
    self.hp = Math.max(self.hp, floor);
    if (memory.over) return;
    if (self.hp === floor || self.state === "leave") {
      memory.over = true;
      say(self, world, memory, self.hp === floor ? beaten : outOfTime);
      if (self.hp === floor) driveOff(self, world);
    } else if (self.state === "thrown" && self.stateAge === 0) say(self, world, memory, FOOLED);
    else if (self.age - memory.spokeAt >= LINE_TICKS) nameAHabit(self, world, memory);
  },
});
