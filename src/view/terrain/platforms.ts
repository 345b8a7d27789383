/** Where nothing is natural, a site is something built: an eight-sided deck, or a basin of water. */
import { WIDTH } from "../../sim/terrain.ts";
import { type Brush, siteY } from "./brush.ts";
import { water } from "./buildings.ts";
import { BLACK_WATER, BRASS, type Ramp } from "./palette.ts";
import { octagon } from "./patterns.ts";

const RIM = 3;

/** `needsDeck` says which land sites get one. Rims go first, so that neighbours merge into one shape. */
export function platforms(
  brush: Brush,
  deck: Ramp,
  height: number,
  needsDeck: (x: number, y: number, radius: number) => boolean,
): void {
  for (let rim = RIM; rim >= 0; rim -= RIM) {
    for (const site of brush.sites) {
      const up = brush.y - siteY(site);
      const wet = site.ground === "water";
      if (Math.abs(up) >= site.radius + rim || !(wet || needsDeck(site.x, brush.lapY - up, site.radius)))
        continue;
      for (let x = 0; x < WIDTH; x++) {
        const across = x - Math.round(site.x);
        const inside = site.radius + rim - octagon(across, up);
        if (inside <= 0) continue;
        if (rim > 0) brush.dot(x, inside > 1 && (x + up) & 4 ? BRASS : deck, 4, height);
        else if (wet) water(brush, x, BLACK_WATER, 4);
        else brush.dot(x, deck, across % 12 === 0 || up % 12 === 0 || inside <= 1 ? 3 : 4, height);
      }
    }
  }
}
