/** Fire and smoke, as clusters of lit puffs that swell, cool and break up. */
import { chance, noise } from "../kit/noise.ts";
import { around, cropped, draw, type Picture } from "../kit/picture.ts";
import { type Art, sequence, TURN, times } from "../kit/poses.ts";
import { CLEAR, tone } from "../palette.ts";

/** Smoke colder than this is chequered, so that the ground shows through. */
const THIN = -0.6;

interface Puff {
  x: number;
  y: number;
  radius: number;
  /** 6 is white hot; below 0 it is smoke. */
  heat: number;
}

/** Each pixel shows the puff that bulges highest there. */
function cloud(reach: number, puffs: Puff[]): Picture {
  const picture = draw(around(reach), (x, y) => {
    const ripple = noise(x / 6, y / 6) * 0.8;
    let highest = 0;
    let colour = CLEAR;
    for (const puff of puffs) {
      const [across, down, radius] = [x - puff.x, y - puff.y, puff.radius + ripple];
      const bulge = radius ** 2 - across ** 2 - down ** 2;
      if (bulge <= highest || puff.radius < 1.5) continue;
      highest = bulge;
      const light = -(across + down) / puff.radius / Math.SQRT2;
      const heat = puff.heat + light * 1.1 - 2.2 * (1 - bulge / radius ** 2);
      if (heat >= 0) colour = tone("fire", heat);
      else if (puff.heat < THIN && (x + y) & 1) colour = CLEAR;
      else colour = tone("iron", (puff.heat < THIN ? 4 : 3) + (light + bulge / radius ** 2 > 0.75 ? 1 : 0));
    }
    return colour;
  });
  return cropped(picture);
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
        const fading = Math.max(0, age - 0.45) * (1.9 - 1.25 * out);
        return {
          x: Math.cos(angle) * out * reach * 0.72 * spread,
          y: Math.sin(angle) * out * reach * 0.72 * spread,
          radius: reach * (0.5 - 0.24 * out + 0.05 * chance(index + 9)) * spread * (1 - fading),
          heat: 7.6 - 8.2 * age - out * 1.6 + chance(index + 50),
        };
      });
      return cloud(reach, puffs);
    }),
  );
}

const smoke = sequence(
  [3, 4.2, 4.8, 4.2, 3].map((radius, frame) =>
    cloud(
      9,
      times(3, (index) => ({
        x: Math.cos(index * 2.1 + 1) * (1 + frame * 0.8),
        y: Math.sin(index * 2.1 + 1) * (1 + frame * 0.8),
        radius: radius - index * 0.3,
        heat: frame < 3 ? THIN : THIN - 1,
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
  "explosion-large": explosion(64, 8, 16),
  smoke,
  flame,
};
