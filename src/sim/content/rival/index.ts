/** Vixen, the rival: an ace who takes notes on the player, and fires where they say the player will be. */
import {
  type Behaviour,
  type Enemy,
  type Exit,
  enemy,
  guns,
  moves,
  on,
  patterns,
  type State,
  type Step,
  traits,
  when,
} from "../../ai/index.ts";
import { defeat } from "./defeat.ts";
import { duel } from "./duel.ts";
import { CLOSE, wager } from "./guess.ts";
import {
  believes,
  callDecoys,
  DEPTH,
  dash,
  dropBait,
  expectsBreak,
  guess,
  hasFiredOnGuess,
  plan,
  takeAim,
  wrongFooted,
} from "./moves.ts";
import { SEAT_X } from "./plays.ts";
import { shell } from "./shell.ts";
import { STUDIES } from "./study.ts";
import { talk } from "./talk.ts";

const { fan, fire, pattern, repeat, row, vanish, wait } = patterns;

const volley = (name: string, windUp: number, steps: Step[]): Behaviour =>
  guns.pattern(pattern(steps), { name, windUp, once: true });

const DART = { speed: [125, 280], look: "dart" } as const;

/** Six darts in a line at the player. */
const shot = volley("shot", 0, [fire(DART), repeat(5, [wait(0.03), fire({ ...DART, sequence: 0 })])]);

/** Quick at any skill, so that it meets the break and not the player's second thought. */
const SNAP = { speed: [270, 310], look: "dart" } as const;

/** The same six, with five of them spread over the side to which it expects a break. 1 is the screen's left. */
const cutOff = (side: number): Behaviour =>
  volley("shot", 0, [fire(SNAP), fan(5, 3.2, { ...SNAP, aim: side * 9.6 })]);

/** The first half of a double. It is quick, so that the break is over when she guesses what comes next. */
const jab = volley("shot", 0.4, [fire(SNAP)]);

const BALL = { speed: [75, 170], look: "large" } as const;

const barrage = volley("barrage", 0.5, [
  fan([3, 10], [30, 12], BALL),
  wait(0.3),
  fan([2, 9], [30, 12], BALL),
]);

/** What follows a feint that has drawn a bomb: the same fans, closer and quicker. */
const reprisal = volley("reprisal", 0.5, [
  repeat(2, [
    fan(9, 11, { ...BALL, speed: [130, 190] }),
    wait(0.25),
    fan(8, 11, { ...BALL, speed: [130, 190] }),
    wait(0.25),
  ]),
]);

/** A barrage's wind-up, with next to nothing behind it. */
const feint = volley("feint", 0.5, [fan(3, 30, BALL)]);

const raid = volley("raid", 0.8, [repeat(3, [row(7, 12, { ...BALL, absolute: 180 }), wait(0.15)])]);

const AMBUSH_SPEED = 320;

/** Too dense to pass, and spent before it reaches a player who has stayed back. */
const ambush = volley("ambush", 0.5, [
  fan(21, 5, { speed: AMBUSH_SPEED, does: [wait((CLOSE + 15) / AMBUSH_SPEED), vanish()] }),
]);

const after = (seconds: number | [number, number], to: string): Exit => on(when.after({ seconds }), to);

/** A state that a wrong guess interrupts, and so does a hit on a player whose answer to one she knows. */
const move = (does: Behaviour[], ...exits: Exit[]): State => ({
  does,
  exits: [on(wrongFooted(), "thrown"), ...exits, on(when.ordered("punish"), "punish")],
});

/** It lasts until the break has been judged. */
const cuttingOff = (side: number): State => move([cutOff(side)], after(0.85, "stalk"));

const shelling = (...does: Behaviour[]): State => ({
  does,
  exits: [on(wrongFooted(), "thrown"), on(hasFiredOnGuess(), "stalk")],
});

const raiding = (x: number): State =>
  move([guess(), moves.station(() => ({ x, y: DEPTH.least }), { speed: 220 }), raid], after(1.4, "spent"));

/** Her guard makes a duel long enough to learn from, under any guns. */
const isWary = ({ state }: Enemy): boolean => !["reload", "lure", "thrown"].includes(state);

export const rival = enemy({
  name: "rival",
  // Translators: The call sign of the rival ace, a woman. It means a female fox.
  title: "Vixen",
  role: "midboss",
  thinks: "Watches all your flying, marks where she thinks you will be, and fires there.",
  beat: "Be anywhere but on her mark. Better: feed her a habit, then break it.",
  hp: [320, 570],
  size: [38, 34],
  points: 4000,
  stay: 30,
  mind: {
    // Her guns are the same in every duel, so that only what she has learnt makes her more dangerous.
    habits: [
      traits.steady(),
      traits.guard({ endurance: 23 }, isWary),
      ...STUDIES,
      wager(),
      plan(),
      duel(),
      talk(),
      defeat(),
    ],
    states: {
      arrive: {
        does: [moves.station(({ x }) => ({ x, y: DEPTH.least }), { speed: 110 })],
        exits: [on(when.arrived(), "stalk")],
      },
      stalk: move([dash()], on(when.arrived(), "choose")),
      choose: move(
        [],
        on(when.ordered("barrage"), "barrage"),
        on(when.ordered("feint"), "feint"),
        on(when.ordered("raid"), "raid"),
        on(when.ordered("lure"), "lure"),
        ...["flak", "double", "bait", "decoy", "punish"].map((order) => on(when.ordered(order), order)),
        after(0, "aim"),
      ),

      aim: move([takeAim()], after([0.55, 0.35], "predict")),
      predict: move([], on(expectsBreak(-1), "cutLeft"), on(expectsBreak(1), "cutRight"), after(0, "shoot")),
      shoot: move([shot], after([0.55, 0.35], "stalk")),
      cutLeft: cuttingOff(1),
      cutRight: cuttingOff(-1),

      // She reloads only once it has spread out, or closing in would be no choice at all.
      barrage: move([barrage], after([1.9, 1.3], "spent")),
      feint: move([guess(), feint], after(2.5, "reprisal")),
      reprisal: move([reprisal], after(2, "spent")),
      raid: move(
        [],
        on(believes("sits-right"), "raidRight"),
        on(believes("sits-middle"), "raidMiddle"),
        after(0, "raidLeft"),
      ),
      raidLeft: raiding(SEAT_X.L),
      raidMiddle: raiding(SEAT_X.M),
      raidRight: raiding(SEAT_X.R),

      flak: shelling(guess(), ...Object.values(SEAT_X).map((x) => shell(x - SEAT_X.M))),
      double: move([takeAim(), jab], after(0.42, "follow")),
      follow: move([guess({ delay: 0.75 })], after(0.78, "shell")),
      shell: shelling(shell()),
      // An aimed shot keeps the player busy while the bait falls.
      bait: shelling(dropBait(), guess(), shot, shell()),
      decoy: shelling(guess(), callDecoys(), shell()),
      punish: shelling(guess(), shell()),

      spent: move([], on(believes("rushes-reloads"), "lure"), after(0, "reload")),
      reload: { ...move([], after(1.2, "stalk")), tell: "tired" },
      // But for her mark, it looks just like a reload until the ambush winds up.
      lure: { ...move([guess()], after(0.55, "ambush")), tell: "tired" },
      ambush: move([ambush], after(1.5, "stalk")),
      thrown: { does: [moves.fall({ speed: 12 })], exits: [after(1.5, "stalk")] },
    },
  },
});
