/** A GIF cannot scroll, so it pays for the ground's dither in every frame. Merging close colours nearly halves that. */
const CLOSE = 34;
export const CHANNELS = 3;

const distance = (a: number, b: number): number =>
  Math.hypot(...[16, 8, 0].map((shift) => ((a >> shift) & 0xff) - ((b >> shift) & 0xff)));

/** Replaces each colour of some RGB pixels with a commoner one that is close to it, if there is one. */
export function flatten(pixels: Buffer): Buffer {
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at += CHANNELS) {
    const colour = pixels.readUIntBE(at, CHANNELS);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const kept: number[] = [];
  const standIns = new Map<number, number>();
  for (const [colour] of [...counts].sort(([, a], [, b]) => b - a)) {
    const [nearest] = kept
      .filter((other) => distance(colour, other) < CLOSE)
      .sort((a, b) => distance(colour, a) - distance(colour, b));
    if (nearest === undefined) kept.push(colour);
    standIns.set(colour, nearest ?? colour);
  }
  const flat = Buffer.alloc(pixels.length);
  for (let at = 0; at < pixels.length; at += CHANNELS) {
    flat.writeUIntBE(standIns.get(pixels.readUIntBE(at, CHANNELS)) as number, at, CHANNELS);
  }
  return flat;
}
