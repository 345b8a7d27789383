import { audit } from "softkey-squadron/testing";
import { expect, test } from "vitest";

test("with no hint, the search finds a blind way through two stages on easy, which spares anyone", () => {
  const found = audit("campaign", { level: "easy", toStage: 2, checks: ["exploits"] });
  const blind = found.exploits.find(({ kind }) => kind === "blind");
  expect(blind, found.text()).toBeDefined();
  expect(blind.fly().world.cleared).toHaveLength(2);
});
