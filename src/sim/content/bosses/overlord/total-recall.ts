/** The true last fight begins. The eye burns away, and the bare mind throws back an attack of each boss that has fallen. */
import {
  attack,
  type Behaviour,
  behaviour,
  moves,
  on,
  type State,
  say,
  WIDTH,
  when,
} from "../../../ai/index.ts";
import { beats } from "../albatross/wingbeat.ts";
import { barrage } from "../barrage.ts";
import { whirlpool } from "../leviathan/maelstrom.ts";
import { columns } from "../mirage/heat-haze.ts";
import { sky } from "../nightowl/constellation.ts";
import { potShots } from "./shared.ts";

const challenge = behaviour({
  name: "challenge",
  about: "Says on the radio why it has come back.",
  enter(self, world) {
    // Translators: The Overlord says it, as it shows its true form to a player who has used no continue.
    say(self, world, { text: "No continues? Then no more masks." });
    return {};
  },
  update() {},
});

const recall = (next: string, seconds: number, ...does: Behaviour[]): State => ({
  does,
  exits: [on(when.after({ seconds }), next)],
});

export const totalRecall = attack({
  name: "totalRecall",
  // Translators: It remembers every boss's attack. The film's title is a pun, and need not be kept.
  title: "Total Recall",
  noContinues: true,
  share: 1.4,
  par: 30,
  form: 3,
  size: [72, 64],
  mind: {
    states: {
      wake: recall("albatross", 2.6, challenge()),
      albatross: recall(
        "mirage",
        4,
        ...[-1, 1].map((side) => barrage(beats(side, 0), { bulletSpeed: [60, 105], once: true })),
      ),
      mirage: recall("nightowl", 5.5, barrage(columns(36, 1, 30), { bulletSpeed: [54, 105], once: true })),
      nightowl: recall("leviathan", 4.5, barrage(sky(true), { bulletSpeed: [75, 130], once: true })),
      leviathan: recall("albatross", 5, barrage(whirlpool(true), { bulletSpeed: [58, 100], once: true })),
    },
  },
  does: [moves.station(() => ({ x: WIDTH / 2, y: 100 }), { speed: 90 }), potShots],
});
