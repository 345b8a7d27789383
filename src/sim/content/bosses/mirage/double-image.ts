/** A phantom holds the mirrored place across the screen, and throws the same arrowheads at the same moments. */
import {
  attack,
  behaviour,
  clamp,
  moves,
  type Pattern,
  patterns,
  perTick,
  type Step,
  WIDTH,
} from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { gunpod } from "../parts.ts";

const { fire, pattern, repeat, row, set, vanish, wait } = patterns;

const MIDDLE = WIDTH / 2;
/** How far from the middle the boss likes to be, so that the two are seen apart, in px. */
const APART = 62;
/** In px a second. */
const PHANTOM_SPEED = 220;

const mirror = behaviour({
  name: "mirror",
  about: "Keeps its orb at the mirror image of its own place.",
  update(self, { bullets }) {
    const phantom = bullets.find(({ by, shape }) => by === self.kind && shape === "orb");
    if (!phantom) return;
    const stride = perTick(PHANTOM_SPEED);
    phantom.vx = clamp(WIDTH - self.x - phantom.x, -stride, stride);
    phantom.vy = clamp(self.y - phantom.y, -stride, stride);
  },
});

const dart = { speed: "$bulletSpeed", look: "dart" } as const;

/** A tip, and then ever wider pairs behind it. */
const arrowhead = (heading: patterns.Heading): Step[] => [
  fire({ ...dart, ...heading }),
  set("span", 0),
  repeat([1.4, 4], [wait(0.07), set("span", "$span + 10"), row(2, "$span", { ...dart, sequence: 0 })]),
];

function echoed(heading: patterns.Heading): Pattern {
  const volley = [
    wait(0.7),
    set("throw", 0),
    repeat(4, [...arrowhead(heading), set("throw", "$throw + 1"), wait([0.8, 0.3])]),
  ];
  return pattern([fire({ speed: 0, does: [...volley, vanish()] }), ...volley]);
}

export const doubleImage = attack({
  name: "doubleImage",
  title: "Double Image",
  does: [
    moves.station(({ x }) => ({ x: MIDDLE + (x < MIDDLE ? -APART : APART), y: 86 }), { speed: 60 }),
    mirror(),
    ...byPair(gunpod, {
      // Each throw turns further towards the other side, so the two streams cross.
      whole: echoed({ absolute: `180 + ($x - ${MIDDLE}) * 0.2 * ($throw - 0.7)` }),
      broken: echoed({ aim: 0 }),
      bulletSpeed: [75, 140],
      meanDelay: 0.4,
    }),
  ],
});
