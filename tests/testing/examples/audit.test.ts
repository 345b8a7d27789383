import { audit } from "softkey-squadron/vitest";
import { expect, test } from "vitest";

test("the pelican's first attack leaves nowhere to sit", () => {
  const found = audit({ boss: "pelican", attack: 1 }, { checks: ["safeSpots"], effort: 0 });
  expect(found).toHaveNoSafeSpots();
});
