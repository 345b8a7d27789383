/** Every colour in the atlas. Each ramp has six tones, from cool shadow to warm highlight. */
const RAMPS = {
  steel: "232a45 3e4c70 64789e 9db0d0 d0def2 ffffff",
  iron: "14161f 232838 3a4258 59657e 8492aa c2cede",
  night: "0e1428 172548 253c6c 3a5c94 6490c4 b0d8f4",
  blue: "101e52 173690 1f58c8 3488f0 78c0ff d4f0ff",
  glass: "0a2038 10486c 1884a8 38c4e0 98f0f8 ffffff",
  jade: "0a2628 104a42 187858 2cac6c 78dc88 d8fcc0",
  teal: "0a2630 124850 1c7878 34b0a0 84e4c4 dcfff0",
  olive: "1e2416 3a4422 5e6c2e 8c9c3e c0cc64 f0f4b0",
  sand: "33261e 5e4a34 927850 c4a870 e8d49c fff8d8",
  gold: "482810 845014 c08818 f0c028 ffe868 fffcd0",
  orange: "441c12 843c14 c86018 f48c28 ffb458 ffe4b0",
  red: "380e16 701622 b01c24 e4302c ff6450 ffc4a8",
  rust: "26161a 4a2822 74402a a4643c d09458 f4d098",
  fire: "58181a a82820 ec6020 fca830 fff080 ffffff",
  skin: "48241c 884830 c47c54 e8ac80 fcd4ac fff0d8",
  // This is only for what the player collects.
  lime: "0c300c 1c6410 38a014 70dc24 b8ff68 f0ffd0",
  // These two are only for enemy bullets and beams.
  pink: "2c0428 84106c d81c90 ff48b0 ffa8e0 ffffff",
  violet: "1c0638 501498 8c2ce8 bc60ff e4b4ff ffffff",
};

export type Ramp = keyof typeof RAMPS;
/** An index into the palette. */
export type Colour = number;
type Rgba = [red: number, green: number, blue: number, alpha: number];

export const BRIGHTEST = 5;
export const CLEAR: Colour = 0;
export const INK: Colour = 1;

const hexes = [...new Set(["000000", "0c0c18", ...Object.values(RAMPS).flatMap((ramp) => ramp.split(" "))])];

export const PALETTE: Rgba[] = hexes.map((hex, colour) => {
  const rgb = Number.parseInt(hex, 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, colour === CLEAR ? 0 : 255];
});

const tones = new Map(
  Object.entries(RAMPS).map(([name, ramp]) => [name, ramp.split(" ").map((hex) => hexes.indexOf(hex))]),
);

/** A ramp's colour, from 0 to BRIGHTEST. Anything darker is ink. */
export const tone = (ramp: Ramp, level: number): Colour =>
  tones.get(ramp)?.[Math.min(BRIGHTEST, Math.floor(level))] ?? INK;

export const WHITE: Colour = tone("steel", BRIGHTEST);
