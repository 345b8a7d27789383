import { expect, test } from "./phones/kit/index.ts";

const OVER_A_KEYBOARD = [
  { width: 390, height: 380 },
  { width: 844, height: 160 },
];

async function openCodeBox(phone) {
  await phone.open();
  await phone.tap("Settings", "Your save", "Open");
  return phone.page.getByRole("textbox");
}

async function openNameBox(phone) {
  await phone.open();
  await phone.tap("AI lab");
  await phone.frames(1);
  await phone.tap("Share");
  await phone.page.getByText("Name it and keep it").tap();
  return phone.page.getByRole("textbox");
}

for (const [what, openBox] of Object.entries({ code: openCodeBox, name: openNameBox })) {
  test(`the box for a ${what} stays whole over a phone's keyboard, with its button`, async ({
    phone,
    page,
  }) => {
    const box = await openBox(phone);
    const button = page.locator("textarea ~ button, textarea ~ * button").first();
    await box.fill("Typed");
    // Most phones slide the keyboard over the page, and leave its size alone.
    const { y, height } = await button.boundingBox();
    expect(y + height).toBeLessThan(OVER_A_KEYBOARD[0].height);

    for (const size of OVER_A_KEYBOARD) {
      await page.setViewportSize(size);
      await expect(box).toBeFocused();
      await expect(box).toBeInViewport({ ratio: 0.99 });
      await expect(button).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the keys that choose a word in an input method stay in the box, and the next Enter ends it", async ({
  phone,
  page,
}) => {
  const box = await openNameBox(phone);
  const { cdp } = phone;
  const sendToInputMethod = (key) =>
    cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode: 229 });
  await cdp.send("Input.imeSetComposition", { text: "なみ", selectionStart: 2, selectionEnd: 2 });
  for (const key of ["ArrowDown", "ArrowUp", "Escape", "Enter"]) {
    await sendToInputMethod(key);
    await expect(box).toBeFocused();
  }
  await cdp.send("Input.insertText", { text: "波" });
  // Safari ends the word first, and then sends the key that ended it.
  await sendToInputMethod("Enter");
  await expect(box).toHaveValue("波");
  await page.keyboard.press("Enter");
  await expect(phone.button("波")).toBeVisible();
});

test("a keyboard that sends a line break with no key ends a name too", async ({ phone, page }) => {
  await (await openNameBox(phone)).fill("Pincer");
  await page.keyboard.insertText("\n");
  await expect(phone.button("Pincer")).toBeVisible();
});

test("a nudge of the mouse does not interrupt typing", async ({ phone, page }) => {
  const box = await openNameBox(phone);
  await page.keyboard.type("Pin");
  await phone.button("Done").hover();
  await page.keyboard.type("cer");
  await expect(box).toHaveValue("Pincer");
});

test("a wave is named in a browser with no Intl.Segmenter", async ({ phone, page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await (await openNameBox(phone)).fill("Pincer 👨‍👩‍👧");
  await phone.tap("Done");
  await expect(phone.button("Pincer 👨‍👩‍👧")).toBeVisible();
});
