/** Fire and smoke, as clusters of lit puffs that swell, cool and break up. */
import { chance, noise } from "../kit/noise.ts";
import { around, draw, type Picture } from "../kit/picture.ts";
import { type Art, sequence, TURN, times } from "../kit/poses.ts";
import { CLEAR, type Colour, tone } from "../palette.ts";

interface Puff {
  x: number;
  y: number;
  radius: number;
  /** 6 is white hot; below 0 it is smoke. */
  heat: number;
}

const glow = (heat: number, light: number): Colour =>
  heat >= 0 ? tone("fire", heat) : tone("iron", Math.max(1, 2.6 + light * 1.7));

/** Each pixel shows the puff that bulges highest there. */
function cloud(reach: number, puffs: Puff[]): Picture {
  return draw(around(reach), (x, y) => {
    const ripple = noise(x / 5, y / 5) * 0.9;
    let highest = 0;
    let colour = CLEAR;
    for (const puff of puffs) {
      const [across, down] = [x - puff.x, y - puff.y];
      const bulge = (puff.radius + ripple) ** 2 - across ** 2 - down ** 2;
      if (bulge <= highest || puff.radius < 1) continue;
      highest = bulge;
      const light = -(across + down) / puff.radius / Math.SQRT2;
      const rim = 1 - bulge / (puff.radius + ripple) ** 2;
      colour = glow(puff.heat + light * 0.8 - rim * 2, light);
    }
    return colour;
  });
}

function explosion(size: number, frames: number, count: number): Art {
  const reach = size / 2;
  return sequence(
    times(frames, (frame) => {
      const age = frame / (frames - 1);
      const spread = 1 - 0.68 * (1 - age) ** 3;
      const puffs = times(count, (index): Puff => {
        // A sunflower's spiral fills a disc evenly.
        const angle = index * TURN * 0.382 + chance(size + index) * 0.7;
        const out = Math.sqrt(index / (count - 1));
        // The middle burns out first, and leaves a ring of smoke.
        const fading = Math.max(0, age - 0.35 - 0.15 * out) / (0.55 + 0.2 * chance(index));
        return {
          x: Math.cos(angle) * out * reach * 0.72 * spread,
          y: Math.sin(angle) * out * reach * 0.72 * spread,
          radius: reach * (0.5 - 0.24 * out + 0.05 * chance(index + 9)) * spread * (1 - fading),
          heat: 8 - 8.6 * age - out * 1.9 + chance(index + 50),
        };
      });
      return cloud(reach, puffs);
    }),
  );
}

const smoke = sequence(
  [2.4, 3.6, 4, 3, 1.8].map((radius, frame) =>
    cloud(
      8,
      times(3, (index) => ({
        x: Math.cos(index * 2.1 + 1) * (1 + frame * 0.8),
        y: Math.sin(index * 2.1 + 1) * (1 + frame * 0.8),
        radius: radius - index * 0.3,
        heat: -2,
      })),
    ),
  ),
);

const flame = sequence(
  times(4, (frame) =>
    cloud(
      12,
      times(4, (index) => {
        const height = index + frame / 4;
        return {
          x: Math.sin(height * 2.4) * height * 0.5,
          y: 3 - height * 3,
          radius: 4.2 - height * 0.8,
          heat: 5.6 - height,
        };
      }),
    ),
  ),
);

export const EXPLOSIONS: Record<string, Art> = {
  "explosion-small": explosion(24, 7, 7),
  "explosion-medium": explosion(40, 8, 12),
  "explosion-large": explosion(64, 9, 18),
  smoke,
  flame,
};
