/** All that `npm run prove` checks: no boss attack has a safe place, and each can be flown unhurt. */
import { expect, test } from "vitest";
import { bossesNamed } from "../../scripts/bosses/fights.ts";
import { claimsAbout } from "../../scripts/bosses/proofs.ts";

for (const { title, faults } of claimsAbout(bossesNamed([]), 1))
  test(title, () => expect(faults()).toEqual([]));
