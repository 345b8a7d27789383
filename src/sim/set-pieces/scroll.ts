/** The ground's movement, and everything that it carries besides enemies. */
import { HEIGHT, perTick, SCROLL_STEP } from "../field.ts";
import { retain } from "../math/lists.ts";
import { approach } from "../math/scalar.ts";
import { SITE_LEAD, type World } from "../world.ts";
import { updateRescues } from "./rescues.ts";

/** The scroll gains or loses 45 px a second in each second. */
const ACCELERATION = perTick(perTick(45));

type Ground = Pick<World, "scroll" | "scrollStep" | "sites" | "landmarks" | "wrecks" | "rescues">;

/** The ground as a stage starts. */
export const freshGround = (): Ground => ({
  scroll: 0,
  scrollStep: SCROLL_STEP,
  sites: [],
  landmarks: [],
  wrecks: [],
  rescues: [],
});

export function scrollGround(world: World): void {
  world.scrollStep = approach(world.scrollStep, world.progress.scrollStep, ACCELERATION);
  world.scroll += world.scrollStep;
  const passed = world.scroll - HEIGHT - SITE_LEAD;
  retain(world.sites, ({ distance, radius }) => distance + radius > passed);
  retain(world.landmarks, ({ distance, length }) => distance + length > passed);
  retain(world.wrecks, ({ distance }) => distance > passed - SITE_LEAD);
  updateRescues(world);
}
