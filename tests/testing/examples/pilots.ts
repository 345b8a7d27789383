import { humanPilot, observe, pilot, riskAt, SKILLS, type Style } from "softkey-squadron/testing";

/** Sees the screen as it is, and lines up under the first target. */
export const chaser = pilot({
  name: "chaser",
  create: () => (world) => {
    const [target = world.player] = observe(world).targets;
    return { dx: target.x - world.player.x, dy: 0, fire: true, bomb: false };
  },
});

/** Moves only sideways, to the spot that is safest and nearest its goal. */
const sideways: Style = (view) => {
  const spots = [-45, -25, -10, 0, 10, 25, 45].map((dx) => ({ x: view.plane.x + dx, y: view.plane.y }));
  const cost = (spot: { x: number; y: number }) => riskAt(view, spot) + Math.abs(spot.x - view.goal.x);
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
};

/** The same eye, hand and delay as the regular pilot, so only the steering is compared. */
export const crab = pilot({
  name: "crab",
  create: (seed) => humanPilot({ ...SKILLS.regular, style: sideways }, seed),
});
