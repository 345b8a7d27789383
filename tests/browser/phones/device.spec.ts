import { challengeLink, readLink } from "../../../src/platform/links.ts";
import { expect, test } from "./kit/index.ts";

test("the screen is kept awake while flying, and only then", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (window.savingPower) throw new DOMException("Refused", "NotAllowedError");
      locks++;
      return { release: async () => locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => locks)).toBe(count);
  await phone.open();
  await expectLocks(0);
  await phone.tap("Play");
  await expectLocks(1);
  await phone.hide();
  await phone.show();
  await expectLocks(0);
  await phone.goOn("Resume");
  await expectLocks(1);

  await page.evaluate(() => Object.assign(window, { savingPower: true }) && null);
  await phone.tap("Pause", "Resume");
  await expectLocks(0);
});

test("a bomb buzzes, unless vibration is off", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++buzzes > 0;
  });
  async function bomb() {
    await phone.tap("Bomb");
    await phone.fly(100);
    return [await phone.world(({ player }) => player.bombs), await page.evaluate(() => buzzes)];
  }
  await phone.takeOff();
  const [bombs, felt] = await bomb();
  expect(felt).toBe(1);
  await phone.tap("Pause", "Settings", "Sound");
  await page.getByRole("switch", { name: "Vibration" }).tap();
  await phone.tap("Back", "Back");
  await phone.goOn("Resume");
  expect(await bomb()).toEqual([bombs - 1, 1]);
});

test("a challenge goes to the share sheet, and is never lost if that fails", async ({ phone, page }) => {
  async function challenge(shareError, copyError) {
    await page.evaluate(
      (errors) => {
        window.sent = {};
        const fake = (way, error) => async (given) => {
          if (error) throw new DOMException("", error);
          sent[way] = given.text?.split("\n").at(-1) ?? given;
        };
        navigator.share = fake("shared", errors[0]);
        navigator.clipboard.writeText = fake("copied", errors[1]);
      },
      [shareError, copyError],
    );
    await phone.tap("Challenge");
    return page.evaluate(() => sent);
  }
  await phone.seed({ settings: { level: "ace" } });
  await phone.takeOff();
  await phone.lose();
  await phone.tap("End the run");
  const { seed, score } = JSON.parse(await phone.snapshot());

  const { shared: link, copied } = await challenge();
  expect([readLink(link), copied]).toMatchObject([{ challenge: { seed, score } }, undefined]);
  expect(await challenge("AbortError"), "the player closes the sheet").toEqual({});
  expect(await challenge("InvalidStateError"), "a second tap while it is opening").toEqual({});
  expect(await challenge("NotAllowedError")).toEqual({ copied: link });
  await challenge("NotAllowedError", "NotAllowedError");
  await expect(page.getByRole("textbox")).toHaveValue(link);
});

test("a link that arrives in the game's own tab is followed, and costs no run", async ({ phone, page }) => {
  const { search } = new URL(
    challengeLink({ mode: "endless", level: "hard", seed: 7, score: 90 }, "http://x"),
  );
  await phone.takeOff();
  const world = await phone.snapshot();
  await page.evaluate((hash) => location.assign(hash), search.replace("?", "#"));
  await expect(page.getByText("You are challenged")).toBeVisible();
  await phone.tap("Back");
  await expect(phone.button("Resume")).toBeVisible();
  expect(await phone.snapshot()).toBe(world);

  await page.evaluate(() => location.assign("#challenge=cut"));
  await expect(phone.notice).toHaveText(/damaged/);
});

test("a home-screen shortcut asks before it replaces a suspended run", async ({ phone }) => {
  await phone.takeOff();
  await phone.tap("Pause");
  const { runs } = await phone.saved();
  await phone.open("?play=daily");
  await phone.tap("Keep it");
  expect((await phone.saved()).runs).toEqual(runs);
});
