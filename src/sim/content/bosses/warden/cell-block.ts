/** Bars come down across the whole field, and the player must dodge the squad's fire inside one cell. */
import {
  attack,
  type Behaviour,
  cos,
  guns,
  HEIGHT,
  radians,
  sin,
  ticks,
  WIDTH,
  withoutPart,
  withPart,
} from "../../../ai/index.ts";
import { gunpod } from "../parts.ts";
import { command } from "./squad.ts";

/** How far down the screen, in px, Warden's own cell is lined up with it, however the bars lean. */
const FIRING_LINE = 320;
/** It holds still while the bars are up, so it raises none until it has had time to fly in. */
const ENTRANCE = ticks(1.8);

/** One beam's timing, shown as a set of bars `spacing` px apart for each of the `leans`, in degrees. */
function bars(spacing: number, leans: number[]): Behaviour {
  const timer = guns.beam({
    windUp: [1.2, 0.9],
    duration: [2.2, 3.2],
    meanDelay: [2.6, 1.8],
    deviation: 0.1,
    beamWidth: 6,
  });
  const eachWay = Math.ceil((1.5 * WIDTH) / spacing);
  return {
    ...timer,
    update(self, world, params, memory) {
      if (self.age < ENTRANCE) return;
      const before = world.beams.length;
      timer.update(self, world, params, memory);
      const beams = world.beams.splice(before);
      if (beams.length === 0) return;
      // A beam moves with its enemy, so Warden holds still and the bars stay where they were announced.
      self.vx = 0;
      self.vy = 0;
      for (const beam of beams) {
        for (const lean of leans) {
          const slope = sin(radians(lean)) / cos(radians(lean));
          for (let bar = -eachWay; bar < eachWay; bar++) {
            const x = beam.x + (bar + 0.5) * spacing - slope * FIRING_LINE;
            const toX = x + slope * HEIGHT;
            if (Math.max(x, toX) > 0 && Math.min(x, toX) < WIDTH)
              world.beams.push({ ...beam, x, y: 0, toX, toY: HEIGHT });
          }
        }
      }
    },
  };
}

export const cellBlock = attack({
  name: "cellBlock",
  // Translators: As in a prison.
  title: "Cell Block",
  par: 12,
  mind: { states: command.states },
  does: [
    withPart(gunpod.name, bars(76, [0])),
    // Without the pods to hold them upright the bars cross, and a cell has a roof and a floor too.
    withoutPart(gunpod.name, bars(110, [-24, 24])),
    guns.burst({
      aim: "leading",
      beats: [1, 4],
      windUp: 0.5,
      meanDelay: [5, 2],
      bulletSpeed: [90, 160],
      bullet: "dart",
    }),
  ],
});
