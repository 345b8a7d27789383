/** The text that has a place of its own, which every other keeps out of: the HUD, cards and choices. */
import { choiceIn, HEIGHT, isForkOpen, type World } from "../../sim/internal.ts";
import { cardOf, hasCard } from "../hud/card-layout.ts";
import { CHOICE_BOX } from "../hud/choice.ts";
import { draftBoxes } from "../hud/draft.ts";
import { forkBox } from "../hud/fork.ts";
import { RADIO_FOOT } from "../hud/radio.ts";
import type { DisplaySettings } from "../types.ts";
import { type Box, band } from "./box.ts";

/** The HUD's rows, and all that is off the field beyond them. */
const HUD_TOP = band(-HEIGHT, HEIGHT + 58);
const HUD_FOOT = band(RADIO_FOOT, HEIGHT);

export function reservedIn(world: World, display: DisplaySettings): Box[] {
  const boxes = [HUD_TOP, HUD_FOOT, ...draftBoxes(world)];
  const { fork } = world.progress;
  if (hasCard(world)) boxes.push(cardOf(world, display).box);
  if (fork && isForkOpen(world)) boxes.push(forkBox(fork.signposts));
  if (choiceIn(world)) boxes.push(CHOICE_BOX);
  return boxes;
}
