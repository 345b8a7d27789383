/** Salvoes go out to the sides and turn down at right angles. A side's cannon turns one back in, across the player's nose. */
import { attack, moves, patterns, type Step, WIDTH } from "../../../ai/index.ts";
import { bySide, type Side } from "../by-part.ts";
import { cannon } from "../parts.ts";

const { accelerate, fire, random, repeat, set, turn, wait } = patterns;

/** Where the guns are along the deck, in px below the centre. Each shoots a lane further than the one before. */
const GUNS = [36, 0, -36];
const LANE = 40;

const after = (px: string): Step => wait(`(${px}) / $bulletSpeed`);

function salvo(side: Side, intact: boolean): Step[] {
  const shells = GUNS.map((y, lane) => {
    const down = [after(`$reach + ${lane * LANE}`), turn({ absolute: 180 })];
    const across = [
      after("max(60, $row - $y)"),
      accelerate(0),
      wait(0.6),
      turn({ absolute: -side * 90 }),
      accelerate("$bulletSpeed * 0.7", 0.6),
    ];
    const hooks = intact && lane === 1;
    return fire({ y, absolute: side * 90, speed: "$bulletSpeed", does: hooks ? [...down, ...across] : down });
  });
  return [
    wait(side < 0 ? 0 : [1.8, 0.8]),
    // On the player's side, this puts one of the lanes on the player.
    set("reach", `(${side} * ($playerX - $x) + ${WIDTH}) % ${LANE}`),
    set("row", `$playerY - ${random(0, [130, 20])}`),
    repeat([4, 9], [...shells, after("11")]),
  ];
}

export const broadside = attack({
  name: "broadside",
  title: "Broadside",
  share: 1.1,
  par: 17,
  idleParts: [cannon.name],
  does: [
    moves.sway({ depth: 104, swing: 0, speed: 55 }),
    ...bySide(cannon, salvo, { bulletSpeed: [58, 110], meanDelay: [1.4, 0.3] }),
  ],
});
