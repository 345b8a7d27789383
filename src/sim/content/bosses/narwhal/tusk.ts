/** An aimed beam, with shards that peel off its length: square to it, or once the cannon is lost, slanting forward. */
import { attack, guns, moves, on, patterns, type State, type Step, when } from "../../../ai/index.ts";
import { barrage } from "../barrage.ts";
import { cannon } from "../parts.ts";

const { accelerate, fan, fire, pattern, repeat, set, wait } = patterns;

/** The tip of the tusk, in px below the centre. */
const TIP = 48;
const WARNING = [1, 0.8] as const;
/** How fast the orb that sheds the shards runs down the beam, in px a second, and how far. */
const RUN = { speed: 420, px: 380 };

/** A shard lingers on the beam, so that the player can line up on a gap. */
const shard = { speed: 12, does: [wait(0.5), accelerate("$bulletSpeed", 0.9)] };
const onward = (share: number): Step => wait(`$gap * ${share / RUN.speed}`);

const rungs = [fan(2, 180, { ...shard, relative: 0 }), onward(1)];
const barbs = [
  fire({ ...shard, relative: 50 }),
  onward(0.55),
  fire({ ...shard, relative: -50 }),
  onward(0.55),
];

/** The orb takes its aim with the beam, and waits at the tip until the beam fires. */
function thrust(shed: Step[]): State {
  const orb = fire({
    y: TIP,
    speed: 0,
    does: [wait(WARNING), accelerate(RUN.speed), repeat(`${RUN.px} / $gap`, shed)],
  });
  const shards = barrage(pattern([set("gap", [76, 36]), orb]), { once: true, bulletSpeed: [40, 75] });
  return {
    does: [
      guns.beam({ aim: "player", once: true, y: TIP, windUp: WARNING, duration: [0.3, 0.8], beamWidth: 10 }),
      shards,
    ],
    exits: [on(when.after({ seconds: [1.8, 1.7] }), "swim")],
  };
}

const swim = moves.sway({ depth: 100, swing: 40, speed: 60 });

export const tusk = attack({
  name: "tusk",
  title: "Tusk",
  share: 0.8,
  par: 12,
  idleParts: [cannon.name],
  mind: {
    states: {
      surface: {
        does: [moves.keepDepth({ depth: 100, speed: 80 })],
        exits: [on(when.after({ seconds: 2 }), "aim")],
      },
      swim: { does: [swim], exits: [on(when.after({ seconds: [3.4, 0.3] }), "aim")] },
      aim: { exits: [on(when.partLost(cannon.name), "barbs"), on(when.after({ seconds: 0 }), "rungs")] },
      rungs: thrust(rungs),
      barbs: thrust(barbs),
    },
  },
});
