import { audit } from "softkey-squadron/testing";
import { expect, test } from "vitest";

test("with no hint, the search finds that a slow blind sweep wins the campaign on normal, given the continues", () => {
  const found = audit("campaign", { checks: ["exploits"] });
  const blind = found.exploits.find(({ kind }) => kind === "blind");
  expect(blind?.routine.speed, found.text()).toBeLessThan(100);
  expect(blind.fly().world).toMatchObject({ status: "won", stage: 5 });
});
