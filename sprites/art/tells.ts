/** Icons that show what an enemy is about to do. Each has its own shape, so that colour is never the only cue. */
import { lamp } from "../kit/layers.ts";
import { outlined, typed } from "../kit/picture.ts";
import { type Art, headings, sequence } from "../kit/poses.ts";
import { polygon } from "../kit/shapes.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";

const sign = (ramp: Ramp, ...frames: string[]): Art =>
  sequence(frames.map((rows) => outlined(typed(rows, { "#": WHITE, "+": tone(ramp, 4), o: tone(ramp, 3) }))));

export const TELLS: Record<string, Art> = {
  "tell-alert": sign("orange", "### #++ #++ +++ ++o .o. ... #++ +oo"),
  "tell-lost": sign("glass", ".#####. ##+.+## ++...++ ....++o ...++o. ...oo.. ....... ...#+.. ...+o.."),
  "tell-tired": sign(
    "blue",
    "......#### ........+. #####..+.. ...++.oooo ..++...... .++....... ooooo.....",
    "......++++ ........o. +++++..o.. ...##.oooo ..##...... .##....... +++++.....",
  ),
  "tell-stalk": sign(
    "orange",
    "...#####... .##.+++.##. #..++.++..# .##.+++.##. ...#####...",
    "...#####... .##+++..##. #.++.++...# .##+++..##. ...#####...",
  ),
  "tell-lock": sign(
    "red",
    "+++o...o+++ +.........+ +.........+ o....#....o .....#..... ...##.##... .....#..... o....#....o +.........+ +.........+ +++o...o+++",
    "###+.+### #.......# #.......# +...o...+ ...ooo... +...o...+ #.......# #.......# ###+.+###",
  ),
  "tell-flee": sign(
    "steel",
    "+####.... +######## +######## +###+#### +++++###+ o....++++ o........ o........ o........",
  ),
  "tell-repair": sign(
    "steel",
    "...###... ...#++... ...#++... ####+++++ #++++++++ +ooo++ooo ...++o... ...++o... ...+oo...",
  ),
  "tell-summon": sign(
    "orange",
    ".+.......+. +..#...#..+ +.#..#..#.+ +.#.###.#.+ +..#.#.#..+ .+...+...+. .....+..... ....ooo....",
    "...+...+... ..+..#..+.. ..+.###.+.. ...+.#.+... .....+..... .....+..... ....ooo....",
  ),
  "tell-drop": sign(
    "steel",
    "...###... ...#++... ...#++... ####+++++ .#+++++o. ..++++o.. ...++o... ....o.... ......... ooooooooo",
  ),
  "tell-order": sign("steel", "...#... ..##+.. .##.++. ##.#.++ ..##+.. .##.++. ##...++"),
  "tell-dodge": sign("gold", "++..##... .++..##.. ..++..##. ...++..## ..oo..++. .oo..++.. oo..++..."),
  "tell-next": sign(
    "red",
    "##.......## ###.....##+ .###...##+. ..###.##+.. ...####+... ++..##+..++ +++..+..++o .+++...++o. ..+++.++o.. ...++++o... ....++o.... .....o.....",
  ),
  "tell-cover": sign(
    "glass",
    "######### #+++#+++o #+++#+++o ####+oooo #+++o+++o .#++o++o. .#++o++o. ..#+o+o.. ...ooo...",
  ),
  "way-out": headings([lamp("steel", polygon("0,-6 2,-6 2,0 6,0 0,7"), 5)]),
  arrow: sign(
    "red",
    ".....#..... ....##+.... ...##++o... ..##++++o.. .##++++++o. #+++++++ooo ...+++oo... ...+++oo... ...ooooo...",
    ".....#..... ....###.... ...####+... ..######+.. .########+. ########+++ ...####+... ...####+... ...+++++...",
  ),
};
