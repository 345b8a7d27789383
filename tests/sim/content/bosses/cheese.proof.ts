/** Ways of flying that never look at a bullet, and that once beat a boss unhurt. */
import { audit } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const through = (...points) => points.map(([x, y]) => ({ x, y }));
const under = (y) => ({ points: [{ x: 0, y }], follows: "column" });

test.each([
  ["vulture", "kestrel", { points: through([198, 386], [9, 360], [60, 217]), speed: 25, pause: 0.3 }],
  ["narwhal", "kestrel", { points: through([20, 298], [220, 298]), speed: 14 }],
  ["zeppelin", "hydra", { points: through([8, 386], [155, 353], [232, 386]), speed: 31 }],
  ["zeppelin", "needle", under(347)],
  ["pelican", "manta", under(371)],
])("%s hits a %s that creeps along or keeps under it", (boss, plane, routine) => {
  const { exploits } = audit({ boss }, { plane, checks: ["exploits"], effort: 0, routines: [routine] });
  expect(exploits).toEqual([]);
});
