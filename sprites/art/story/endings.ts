/**
 * The endings: the squadron on a headland, with the fortress down in the bay. `ending-earned` and `ending-continued`
 * are the view. `ending-spared` and `ending-downed` are the headland, to lay over either.
 */
import { noise } from "../../kit/noise.ts";
import { between, cropped, draw, moved, outlined, type Picture, stacked } from "../../kit/picture.ts";
import { type Art, sequence, times } from "../../kit/poses.ts";
import { oval, ragged, rect, repeated, rod } from "../../kit/shapes.ts";
import { CLEAR, type Colour, type Ramp, tone, WHITE } from "../../palette.ts";
import { cel, dithered, flat, keyOf, typedAt, wash } from "./cel.ts";

const [WIDTH, HEIGHT] = [120, 96];
const FRAME = between(0, 0, WIDTH - 1, HEIGHT - 1);
const HORIZON = 54;
/** The sun's x, or the moon's. */
const LIGHT = 30;

const scene = (...pictures: Picture[]): Art =>
  sequence([moved(cropped(stacked(...pictures), FRAME), -WIDTH / 2, -HEIGHT / 2)]);

const band = (ramp: Ramp, ...levels: number[]): Colour[] => levels.map((level) => tone(ramp, level));

/** Bands of sky from the top down, over a sea on which the light makes a path. */
const seascape = (sky: Colour[], sea: Ramp, level: number, glint: Colour): Picture =>
  draw(FRAME, (x, y) => {
    if (y < HORIZON)
      return sky[Math.min(sky.length - 1, dithered(0.2 + (sky.length * y) / HORIZON, x, y))] as Colour;
    const ripple = noise(x / 9 + 7 * y, y);
    const depth = y - HORIZON;
    if (y % 2 === 0 && Math.abs(x - LIGHT) < 7 + depth / 3 + 9 * ripple) return glint;
    return tone(sea, dithered(level + Math.min(depth / 9, 1.3) + (ripple > 0.5 ? 1 : 0), 0, y));
  });

const cloud = (ramp: Ramp, level: number, x: number, y: number, half: number): Picture =>
  wash(
    flat(ramp, level, oval(x, y, half, 2.2)),
    flat(ramp, level, oval(x - half / 4, y - 2, half / 2, 2.6)),
    flat(ramp, level + 1, rect(x - half + 3, y + 2, x + half / 2, y + 2)),
  );

/** The fortress, sunk to its brow. `eye` is the ramp of what is left in its socket. */
const wreck = (eye: Ramp): Picture[] => [
  wash(
    ...times(8, (puff) => {
      const [x, y, radius] = [92 + puff * puff * 0.5, 34 - puff * 4.4, 3.4 + puff];
      return [flat("iron", 3, ragged(x, y, radius)), flat("iron", 2, ragged(x + 2, y + 1, radius - 1))];
    }).flat(),
    flat("fire", 2, "87,36 90,27 92,31 95,25 98,38"),
    flat("fire", 4, "90,37 92,32 95,31 96,38"),
  ),
  cropped(
    cel(
      flat("red", 2, "64,47 57,28 72,38 75,27 79,32 84,24 86,34 101,40 114,33 105,52"),
      flat("red", 4, "58,30 64,45 63,36"),
      flat("steel", 2, "70,37 82,34 87,39 91,36 101,42 108,60 62,60 63,46"),
      flat("steel", 4, "70,37 76,36 67,46 65,58 62,58 63,46"),
      flat("steel", 1, "88,41 101,44 105,56 99,56 96,47"),
      flat("iron", 0, rod(72, 39, 75, 45)),
      flat(eye, 3, repeated(rect(68, 51, 68, 52), 3, 2, -3)),
      flat(eye, 3, repeated(rect(101, 53, 101, 54), 3, -2, -3)),
      flat("gold", 2, oval(84, 54, 12.4, 10.4)),
      flat("iron", 0, oval(84, 54, 10.4, 8.4)),
      flat(eye, 2, oval(84, 54, 8, 6.4)),
      flat("iron", 0, oval(84, 54, 1.6, 5)),
      flat("iron", 0, rod(78, 48, 90, 56)),
    ),
    between(0, 0, WIDTH, HORIZON + 3),
  ),
  wash(flat("steel", 4, rect(58, 58, 74, 58)), flat("steel", 3, rect(79, 58, 111, 58))),
];

const dawn = scene(
  seascape([...band("blue", 2, 3, 4, 5), ...band("orange", 5, 4, 3)], "glass", 1.4, tone("gold", 4)),
  cropped(
    wash(flat("gold", 4, oval(LIGHT, 50, 15)), flat("gold", 5, oval(LIGHT, 50, 12))),
    between(0, 0, WIDTH, HORIZON - 1),
  ),
  cloud("steel", 4, 20, 14, 19),
  cloud("orange", 4, 54, 27, 14),
  cloud("orange", 3, 8, 42, 13),
  ...wreck("iron"),
);

const night = scene(
  seascape(band("night", 0, 0, 1, 1, 2, 3, 4), "night", 1.2, tone("night", 5)),
  draw(between(0, 0, WIDTH, 34), (x, y) => ((x * x * 7 + y * y * 13 + x * y) % 127 === 5 ? WHITE : CLEAR)),
  wash(
    flat("sand", 5, oval(LIGHT, 16, 7.4)),
    flat("sand", 4, oval(LIGHT + 2, 14, 2)),
    flat("sand", 4, oval(LIGHT - 3, 19, 1.4)),
  ),
  cloud("night", 2, 18, 24, 16),
  ...wreck("red"),
  // The spark that slips away
  wash(
    ...times(9, (dot) =>
      flat("red", 1.6 + dot / 3, oval(74 - dot * 2 - dot * dot * 0.06, 30 - dot * 2.2, 0.7)),
    ),
    flat("red", 3, rod(45, 8, 55, 8)),
    flat("red", 3, rod(50, 3, 50, 13)),
    flat("fire", 3, oval(50, 8, 2.4)),
    flat("fire", 5, oval(50, 8, 1)),
  ),
);

const KEY = keyOf({
  steel: "__stuw",
  night: "_mno",
  blue: "_abcd",
  gold: "__fg",
  orange: "__pqr",
  iron: "_ijk",
  skin: "___h",
});

/** Someone seen from behind, by where their left foot is. */
const figure = (x: number, foot: number, rows: string): Picture =>
  outlined(typedAt(x, foot - rows.trim().split(/\s+/).length, rows, KEY));

const LEGS = "..cb..ba..";

const BADGER = `
  ..wwwwwwut.. .wwwwwwuutt. ...mmmmmm... ...uuuutt... ..huuutttt.. ...hhhhhh... .ggoonnnnff. ooonnnnnnnmm
  oonnnnnnnnmm omnnnnnnnnim omnnnnnnnnim oomnnnnnnimm .oomnnnnimm. .oonmhhimnm. .oonnhhnnnm. .oonnnnnnnm.
  .oonnninnnm. .oonnninnnm. .oonnninnnm. ..nm....nm.. ..nm....nm.. ..nm....nm.. .jji....jii.`;

const PLAYER = `
  ...wwcu... ..wwwcut.. ..wwwcut.. ..wwwcut.. ..uuubtt.. ...hhhh... .dccbbbba. dccibbibaa dcbibbibba
  dabibbibaa dabiiiibaa dabbbbbbaa cabbbbbbaa hajjggjjah ..cbbbba.. ${`${LEGS} `.repeat(7)} .jji..jii.`;

const WREN_LEGS = `..cbbbba.... ..jjjjji.... ..cbbbba.... ${`${LEGS}.. `.repeat(5)} .jji..jii...`;
const WREN = {
  waving: `
    ...........h ..........ch ...wwcu...cb ..wwwcut..cb ..wwwcut.cb. .cuuubttbcb. gg.ggfffba.. .ggcbbbba...
    dccbbbba.... dacbbbba.... dacbbbba.... hacbbbba.... ${WREN_LEGS}`,
  still: `
    ...wwcu..... ..wwwcut.... ..wwwcut.... .cuuubttb... ..gggfff.... .cgcbbbba... dcgbbbbbaa.. dacbbbbaaa..
    dacbbbbaaa.. hacbbbbaah.. ${WREN_LEGS}`,
};

const CAP = "..j.....i... ..rq...qp... ..rqq.qpp... ..rqqqqpp... ..rrqqqpp... ..rqqqqpp...";
const VIXEN = `
  ${CAP} ..rqqqqpp... .wwrqqppuu.. wwwuqqpuutt. .kjjqqpjjii. .kjjjqpjj.ii .kijjqjji..i
  .kijjjjji.ii .k.jjjji.ii. .h.ffffihi.. ...kjjjji... ..kjjjjji... ..kj..jji... ..kj...ji... ..kj...ji...
  ..qp...pp... ..qp...pp... ..qp...pp... .qqp...ppp..`;

const headland = (): Picture =>
  draw(FRAME, (x, y) => {
    const below = y - (81 + ((x - 46) / 24) ** 2 + 1.6 * noise(x * 1.3, 3));
    if (below < 0) return CLEAR;
    return tone("jade", below < 1.2 ? 3 : dithered(2.5 - below / 7 + 0.5 * noise(x / 4, y), x, y));
  });

const squadron = (wren: string): Picture[] => [
  headland(),
  figure(7, 89, BADGER),
  figure(24, 87, wren),
  figure(42, 87, PLAYER),
];

const spared = scene(
  ...squadron(WREN.waving),
  figure(57, 87, VIXEN),
  // Her plane, parked
  cel(
    flat("iron", 3, rod(92, 84, 92, 89)),
    flat("iron", 1, oval(92, 90, 2.4)),
    flat("orange", 2, "108,76 116,63 121,63 119,77"),
    flat("steel", 5, "114,67 116,63 121,63 121,67"),
    flat("glass", 3, oval(94, 75, 7, 4)),
    flat("glass", 5, rod(90, 74, 94, 73)),
    flat("orange", 3, "75,81 84,76 104,75 121,76 121,81 100,84 82,84"),
    flat("orange", 4, rod(84, 77, 112, 76)),
    flat("steel", 5, "75,81 83,80 86,84 81,84"),
    flat("iron", 1, oval(75, 81, 1.4)),
    flat("red", 2, "93,81 110,80 116,87 106,87"),
    flat("blue", 3, "100,84 112,83 114,85 103,85"),
  ),
);

const downed = scene(
  ...squadron(WREN.still),
  // Her cap and scarf, on a cross of driftwood
  cel(
    flat("iron", 3, oval(72, 87, 8, 2.6)),
    flat("iron", 4, oval(69, 86, 3, 1.4)),
    flat("rust", 2, rect(71, 66, 73, 85)),
    flat("rust", 3, rect(71, 66, 71, 85)),
    flat("rust", 3, rect(65, 73, 79, 74)),
    flat("steel", 4, "74,70 79,68 83,70 88,68 91,69 88,70 83,72 79,70"),
    flat("steel", 5, rect(70, 69, 74, 71)),
    flat("steel", 5, rect(69, 71, 70, 78)),
  ),
  figure(67, 68, `${CAP} ..rq...pp...`),
);

export const ENDINGS: Record<string, Art> = {
  "ending-earned": dawn,
  "ending-continued": night,
  "ending-spared": spared,
  "ending-downed": downed,
};
