/** The enemy's harbour: a mole, then a basin between two quays. The wave "harbour-raid" stands things on it. */
import { type Brush, PAVING } from "../brush.ts";
import { container, hangar, house } from "../buildings.ts";
import { blink } from "../motion.ts";
import { AMBER, BASALT, BRASS, CONCRETE, RUST } from "../palette.ts";
import { grain } from "../patterns.ts";

/** In px from the landmark's near end: where the quays are centred, and the berths, on the left and right by turns. */
const QUAYS = { middle: 290, length: 380 };
const BERTHS = [170, 290, 410];
const MOLE = 76;

/** `x` is measured from the screen's edge on the berth's side. */
function berth(brush: Brush, y: number, side: number): void {
  const at = (x: number): number => 120 + side * (120 - x);
  const across = (x: number): number => 240 - at(x);
  // A pier with a round head shelters the berth, and a crane leans over it.
  brush.box(at(84), y + 52, 56, 12, CONCRETE, 5, PAVING);
  brush.dome(at(112), y + 52, 15, CONCRETE, 5, PAVING);
  brush.box(at(48), y - 42, 8, 8, BRASS, 4, 7);
  brush.box(at(62), y - 42, 36, 3, BRASS, 7, 9);
  hangar(brush, at(14), y + 16, RUST);
  hangar(brush, at(14), y - 16, RUST);
  house(brush, across(18), y + 36, 24, 12, RUST);
  for (let stack = 0; stack < 32; stack++) {
    if (grain(stack, side + 2) < 0.8)
      container(brush, across(6 + (stack % 8) * 5), y - 22 + (stack >> 3) * 11);
  }
}

export function harbour(brush: Brush, start: number): void {
  const middle = start + QUAYS.middle;
  for (const side of [-1, 1]) {
    brush.box(120 + side * 91, middle, 58, QUAYS.length, CONCRETE, brush.y % 12 ? 4 : 3, PAVING);
    brush.box(120 + side * 64, middle, 2, QUAYS.length, brush.y & 4 ? BRASS : BASALT, 6, PAVING);
  }
  BERTHS.forEach((up, index) => {
    if (Math.abs(brush.lapY - start - up) < 70) berth(brush, start + up, index & 1 ? 1 : -1);
  });
  brush.box(196, start + MOLE, 88, 9, BASALT, 5 + grain(brush.y, 1), 3);
  brush.dome(150, start + MOLE, 10, CONCRETE, 6, 3);
  brush.dome(150, start + MOLE, 6, RUST, 6, 8, 3);
  brush.box(150, start + MOLE, 4, 4, AMBER, 8, 11, blink(0));
}
