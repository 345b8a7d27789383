/** The cast's portraits, for the radio. `face-<speaker>` is the usual look, and `face-<speaker>-<mood>` another. */
import { FACE_SIZE as SIZE } from "../../faces.ts";
import { inked, pit, round, slab, toned } from "../../kit/layers.ts";
import { between, cropped, draw, moved, type Picture, stacked } from "../../kit/picture.ts";
import { type Art, sequence } from "../../kit/poses.ts";
import { hoop, oval, polygon, rays, rect, rod, shifted } from "../../kit/shapes.ts";
import { type Ramp, tone } from "../../palette.ts";
import { cel, dithered, flat, keyOf, typedAt, wash } from "./cel.ts";

const FRAME = between(0, 0, SIZE - 1, SIZE - 1);

/** `paint` is given each mood's features in turn. The first mood is the usual one. */
function portraits<Features>(
  speaker: string,
  sky: Ramp,
  moods: Record<string, Features>,
  paint: (features: Features) => Picture[],
): [string, Art][] {
  const backdrop = draw(FRAME, (x, y) => tone(sky, dithered(1.3 + y / 22, x, y)));
  return Object.entries(moods).map(([mood, features], index) => [
    index === 0 ? `face-${speaker}` : `face-${speaker}-${mood}`,
    sequence([moved(cropped(stacked(backdrop, ...paint(features)), FRAME), -SIZE / 2, -SIZE / 2)]),
  ]);
}

const FAIR = keyOf({ skin: "abcdef", steel: "__stuw", jade: "_ghij", red: "_pqr" });
const DARK = keyOf({ rust: "abcdef", steel: "__stuw", red: "_pqr" });

const VIXEN = {
  amused: `
    ............bbbb..
    ...........b....b.
    .bbbb.............
    .....b............
    #.....d....d.....#
    .######....######.
    .#wwgh#....#wwgh#.
    ..uwij......uwij..
    ...ddd......ddd...
    ..........d.......
    ..........d.......
    .........cc.......
    ..............b...
    .............p....
    ......ppppppp.....
    ........rrr.......`,
  surprised: `
    ..bbb.......bbb...
    .b...b.....b...b..
    ..................
    #.####......####.#
    .#wwww#....#wwww#.
    .#wghw......wghw#.
    ..wijw......wijw..
    ..uwwu......uwwu..
    ...dd........dd...
    ..........d.......
    ..........d.......
    .........cc.......
    ..................
    ........ppp.......
    .......p###p......
    ........rrr.......`,
  beaten: `
    ..................
    .....b.....b....w.
    ..bbb.......bbb.t.
    .b.............b..
    ...........d.....#
    .##........######.
    ...###.....#wghw#.
    .####.......wijw..
    ............ddd...
    ..c.c.....d.......
    .c.c......d.......
    .........cc.......
    ..............b...
    ......ppppppp.....
    .......wwwwp......
    ........rr........`,
};

const vixen = (features: string): Picture[] => [
  cel(
    flat("red", 1, "9,10 31,10 34,22 37,30 33,29 33,35 8,35 7,30 3,32 6,22"),
    flat("red", 2, "8,13 10,13 9,28 5,30"),
    flat("red", 2, "31,14 33,22 35,28 31,26"),
  ),
  cel(flat("iron", 2, "1,40 3,36 12,33 29,33 37,36 39,40"), flat("iron", 3, "3,37 10,34 8,38")),
  cel(flat("skin", 2, rect(16, 28, 24, 39))),
  cel(
    flat("steel", 3, "10,31 14,32 20,37 26,32 30,31 33,35 29,40 11,40 7,35"),
    flat("steel", 5, "10,31 14,32 19,37 16,39 14,36 12,38 11,35 8,35"),
    flat("steel", 4, "22,37 26,33 30,31 32,35 29,34 28,37 26,36 24,39"),
  ),
  cel(
    flat("skin", 3, "11,10 29,10 29,24 27,28 22,33 19,33 13,28 11,24"),
    flat("skin", 4, "12,14 27,14 27,24 25,28 21,32 19,32 14,27 12,24"),
  ),
  typedAt(12, 14, features, FAIR),
  // The ears of her flying cap
  cel(
    flat("orange", 3, "7,0 16,5 9,12"),
    flat("orange", 2, "33,0 24,5 31,12"),
    flat("steel", 5, "9,4 12,6 10,8"),
    flat("steel", 4, "31,4 28,6 30,8"),
    flat("iron", 1, "7,0 10,2 8,3"),
    flat("iron", 1, "33,0 30,2 32,3"),
  ),
  cel(
    flat("orange", 2, "9,11 13,5 20,3 27,5 31,11 32,20 30,26 30,15 25,9 21,13 15,15 11,17 10,27 8,20"),
    flat("orange", 3, "10,11 14,6 20,4 24,5 23,8 19,12 13,14 9,19"),
    flat("orange", 3, "26,6 30,11 30,13 26,8"),
    flat("orange", 4, "12,10 15,7 20,5 21,6 17,8 14,11"),
    flat("red", 2, rod(25, 6, 23, 10)),
    flat("steel", 5, "23,7 22,10 18,13 16,14 20,10"),
  ),
];

const WREN = {
  eager: `
    .aaa........aaa..
    a...............a
    ..###......###...
    .#www#....#www#..
    .ww#ww....ww#ww..
    .wwa#w....wwa#w..
    ..uaa......uaa...
    .........e.......
    .c.c....cc...c.c.
    ..c...........c..
    ....#.......#....
    .....#######.....
    .....#wwwww#.....
    ......#qrr#......
    .......###.......`,
  worried: `
    ....aa....aa.....
    .aaa........aaa..
    ..###......###...
    .#www#....#www#..
    .ww#aw....ww#aw..
    .ww##w....ww##w..
    ..uww......uww...
    .........e.......
    .c.c....cc...c.c.
    ..c...........c..
    .................
    ......#####......
    .....#wwwww#.....
    .....##...##.....`,
};

const wren = (features: string): Picture[] => [
  cel(flat("blue", 2, "3,40 6,36 14,34 27,34 34,36 37,40"), flat("blue", 3, "5,38 7,36 12,35 10,38")),
  cel(
    flat("gold", 3, "12,33 28,33 30,36 22,39 17,39 10,36"),
    flat("gold", 2, "14,36 20,37 28,34 29,36 21,39"),
  ),
  cel(toned(1, round("steel", oval(20, 16, 14.5, 14.5))), flat("blue", 3, rect(18, 2, 22, 8))),
  cel(
    flat("rust", 3, "11,14 29,14 30,25 28,30 23,34 17,34 12,30 10,25"),
    flat("rust", 4, "11,17 27,17 28,25 26,30 22,33 17,33 13,30 11,25"),
    flat("rust", 0, "10,13 30,13 30,19 28,15 26,14 16,14 13,16 12,15 10,19"),
  ),
  typedAt(12, 17, features, DARK),
  // Goggles, pushed up
  cel(
    flat("rust", 2, rect(7, 9, 33, 11)),
    flat("gold", 3, rect(10, 7, 19, 13, 1)),
    flat("gold", 2, rect(21, 7, 30, 13, 1)),
    flat("glass", 3, rect(11, 8, 18, 12, 1)),
    flat("glass", 2, rect(22, 8, 29, 12, 1)),
    flat("glass", 5, rod(13, 11, 15, 9)),
    flat("glass", 4, rod(24, 11, 26, 9)),
  ),
  cel(round("blue", oval(7, 23, 2.8, 5)), round("blue", oval(33, 23, 2.4, 5))),
  cel(flat("iron", 4, rod(8, 28, 11, 32)), flat("iron", 3, rect(12, 32, 14, 33))),
];

const BADGER = {
  stern: `
    wwwu...........uwww
    .uwwwwu.....uwwwwu.
    ..ccuuwc...cwuucc..
    ..#####c...c#####..
    ...uw#s.....uw#s...
    ..c.ccc..e..ccc.c..
    ...c....ee.....c...
    ........eec........
    .......ceeec.......
    .......bcccb.......`,
  grave: `
    ......uw...wu......
    ..uwwwwu...uwwwwu..
    wwwuccc.....cccuwww
    ...cccc.....cccc...
    ..#####.....#####..
    ..c.ccc..e..ccc.c..
    ...c....ee.....c...
    ........eec........
    .......ceeec.......
    .......bcccb.......`,
};

const badger = (features: string): Picture[] => [
  cel(
    flat("night", 2, "-1,40 0,35 10,31 30,31 40,35 41,40"),
    flat("steel", 4, "14,32 26,32 20,41"),
    flat("iron", 1, rect(19, 36, 21, 39)),
    flat("gold", 3, "1,35 9,32 10,34 2,37"),
    flat("gold", 2, "39,35 31,32 30,34 38,37"),
    flat("red", 3, rect(29, 38, 31, 39)),
    flat("glass", 3, rect(32, 38, 34, 39)),
  ),
  cel(flat("skin", 2, rect(7, 18, 33, 23, 1))),
  cel(
    flat("skin", 2, "9,12 31,12 31,28 28,33 24,35 16,35 12,33 9,28"),
    flat("skin", 3, "11,16 28,16 29,27 26,32 23,34 16,34 12,31 10,27"),
    flat("steel", 4, "9,13 10,13 10,24 9,26"),
    flat("steel", 3, "30,13 31,13 31,26 30,24"),
    flat("skin", 1, rect(17, 31, 23, 31)),
  ),
  typedAt(11, 16, features, FAIR),
  // A moustache with a badger's stripes
  wash(
    flat("iron", 2, "16,26 24,26 28,28 30,32 25,31 20,29 15,31 10,32 12,28"),
    flat("steel", 5, "16,26 19,26 19,28 15,30 11,31 13,28"),
    flat("steel", 4, "24,26 21,26 21,28 25,30 29,31 27,28"),
  ),
  cel(
    flat("steel", 3, "4,6 10,2 20,0 30,2 36,6 32,10 8,10"),
    flat("steel", 5, "5,6 10,3 20,1 28,2 30,5 20,5 9,8"),
    flat("night", 1, rect(9, 9, 31, 11)),
    flat("gold", 3, rect(9, 11, 31, 11)),
  ),
  cel(flat("iron", 1, "8,13 32,13 28,14 12,14"), flat("iron", 4, rect(12, 13, 17, 13))),
  typedAt(15, 4, "....###.... 44##454##33 .344454332. ..#34432#.. ....#3#....", keyOf({ gold: "012345" })),
];

/** The ramp of its eye, and how far its lids are open, in px. */
const OVERLORD = { patient: ["red", 4], bare: ["fire", 10] } satisfies Record<string, [Ramp, number]>;

const overlord = ([glow, open]: [Ramp, number]): Picture[] => [
  cel(
    ...[-1, 1].flatMap((side) =>
      [9, 14].map((out) => round("iron", rod(20 + side * out * 0.6, 30, 20 + side * out * 1.3, 42, 1.6))),
    ),
  ),
  cel(slab("red", polygon("2,1 11,9 14,2 17,6 20,-1 23,6 26,2 29,9 38,1 35,18 5,18"), 2)),
  cel(
    slab("steel", polygon("11,8 29,8 36,15 35,25 26,37 14,37 5,25 4,15"), 3),
    flat("steel", 1, rod(6, 24, 13, 30)),
    flat("steel", 0, rod(34, 24, 27, 30)),
    flat("red", 3, rect(6, 16, 6, 20)),
    flat("red", 2, rect(34, 16, 34, 20)),
    ...inked(round("gold", oval(20, 20, 12, 10))),
    pit("iron", oval(20, 20, 10.4, 8.6)),
    flat("iron", 0, rect(15, 32, 25, 35, 1)),
    ...[16, 18, 20, 22, 24].map((x) => flat(glow, x === 20 ? 4 : 2, rect(x, 32, x, x % 4 ? 35 : 34))),
  ),
  cropped(
    wash(
      flat(glow, 1, oval(20, 20, 9.6, 7.8)),
      flat(glow, 2, oval(20, 20, 8, 7)),
      flat(glow, 3, oval(20, 20, 6.4)),
      flat(glow, 2, shifted(rays(8, 4, 6, 1 / 16), 20, 20)),
      flat(glow, 4, hoop(20, 20, 3, 1)),
      flat("iron", 0, oval(20, 20, 1.6, 4.6)),
      flat("fire", 5, rect(15, 17, 16, 18)),
    ),
    between(0, 20 - open, SIZE, 22 + open),
  ),
  cel(slab("steel", polygon(`8,${16 - open} 20,${19 - open} 32,${16 - open} 28,9 12,9`))),
];

export const FACES: Record<string, Art> = Object.fromEntries([
  ...portraits("vixen", "teal", VIXEN, vixen),
  ...portraits("wingmate", "blue", WREN, wren),
  ...portraits("commander", "olive", BADGER, badger),
  ...portraits("overlord", "night", OVERLORD, overlord),
]);
