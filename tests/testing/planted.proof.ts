import { audit } from "softkey-squadron/vitest";
import { describe, expect, test } from "vitest";
import { PLANTED } from "./planted.ts";

describe.each(PLANTED)("$flaw", ({ make, isFound }) => {
  test("is found, and what is found can be flown", () => {
    const { subject, kinds } = make(false);
    const found = audit(subject, { kinds });
    expect([found.passed, isFound(found)], found.text()).toEqual([false, true]);
    for (const finding of [...found.safeSpots, ...found.exploits]) {
      expect(finding.fly()).toMatchObject({ hits: [], world: { status: "won" } });
    }
  });

  test("and its mended twin passes", () => {
    const { subject, kinds } = make(true);
    expect(subject).toPassAudit({ kinds });
  });
});
