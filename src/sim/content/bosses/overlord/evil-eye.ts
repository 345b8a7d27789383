/** The hull falls away. The eye shuts the player between two spokes of a wheel of beams, and turns the wheel. */
import { attack, condition, guns, moves, on, type State, WIDTH, when } from "../../../ai/index.ts";

const SPOKES = 8;
/** In seconds. */
const WARNING = 1;
const TURNING = 3.6;

/** A beam's sweep is mirrored with its enemy's route, so the player's side is too. */
const playerOn = (side: number) =>
  condition({
    name: "playerOnSide",
    about: "The player is on this side of the screen.",
    update: (self, { player }) => side * self.route.side * (player.x - WIDTH / 2) >= 0,
  })();

/** With an even number of spokes, aiming the wheel puts the player midway between two. */
const wheel = (way: number): State => ({
  does: [
    guns.beam({
      once: true,
      aim: "player",
      beams: SPOKES,
      spread: 360 / SPOKES,
      windUp: WARNING,
      duration: TURNING,
      sweep: [way * 32, way * 50],
    }),
  ],
  exits: [on(when.after({ seconds: WARNING + TURNING + 0.1 }), "blink")],
});

export const evilEye = attack({
  name: "evilEye",
  title: "Evil Eye",
  share: 0.8,
  par: 18,
  form: 2,
  size: [84, 64],
  mounts: [],
  // The wheel always turns the player towards the middle, where there is room to walk.
  mind: {
    states: {
      open: { exits: [on(when.after({ seconds: 1.6 }), "choose")] },
      choose: { exits: [on(playerOn(1), "clockwise"), on(playerOn(-1), "anticlockwise")] },
      clockwise: wheel(1),
      anticlockwise: wheel(-1),
      blink: { exits: [on(when.after({ seconds: [1, 0.3] }), "choose")] },
    },
  },
  does: [
    moves.station(() => ({ x: WIDTH / 2, y: 136 }), { speed: 90 }),
    guns.spiral({
      arms: [3, 6],
      beats: 8,
      beatDelay: 0.3,
      twist: 9,
      meanDelay: [2, 0.8],
      bulletSpeed: [50, 80],
    }),
  ],
});
