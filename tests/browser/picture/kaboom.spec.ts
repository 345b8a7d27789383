/** Plain Kaboom calls, made on the production build as docs/extending.md describes. */
import { readFile } from "node:fs/promises";
import { Z } from "../../../src/view/layers.ts";
import { plugGamepad } from "../harness/gamepad.ts";
import { expect, test } from "../phones/kit/index.ts";

const [GREEN, BLUE, WHITE] = [
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** The colours in a rectangle of the field, row by row. */
const coloursIn = ({ page }, left, top, width = 1, height = 1) =>
  page.evaluate(
    (box) => {
      const copy = new OffscreenCanvas(240, 400).getContext("2d");
      copy.drawImage(squadron.kaboom.canvas, 0, 0);
      const { data } = copy.getImageData(...box);
      return Array.from({ length: data.length / 4 }, (_, pixel) => [...data.slice(pixel * 4, pixel * 4 + 3)]);
    },
    [left, top, width, height],
  );

/** Runs `script(k, Z)` in the page, and draws a frame. */
async function run(phone, script) {
  await phone.page.evaluate(`void (${script})(squadron.kaboom, ${JSON.stringify(Z)})`);
  await phone.frames(1, 1);
}

test.beforeEach(async ({ phone }) => {
  await phone.takeOff();
  await phone.fly(420);
});

test("the world's entities are tagged game objects, in their places", async ({ phone, page }) => {
  await phone.world(({ pickups }) => pickups.push({ supply: "bomb", x: 30, y: 99, vx: 0, vy: 0 }));
  await phone.frames(1, 1);
  const placesOf = (tag) =>
    page.evaluate((tag) => squadron.kaboom.get(tag).map(({ pos }) => [pos.x, pos.y]), tag);
  expect(await placesOf("player")).toEqual([await phone.world(({ player }) => [player.x, player.y])]);
  expect(await placesOf("pickup")).toEqual([[30, 99]]);
  const ids = await phone.world(({ enemies }) => enemies.map(({ id }) => id).sort());
  expect(ids.length).toBeGreaterThan(0);
  expect(
    await page.evaluate(() =>
      squadron.kaboom
        .get("enemy")
        .map(({ entity }) => entity.id)
        .sort(),
    ),
  ).toEqual(ids);
});

test("added text and shapes are drawn in order of z: over the player, under the bullets", async ({
  phone,
}) => {
  const [x, y] = await phone.world(({ player, bullets }) => {
    bullets.push({ shape: "large", x: 200, y: 300, vx: 0, vy: 0 });
    return [player.x, player.y];
  });
  await phone.frames(1, 1);
  const [bullet] = await coloursIn(phone, 200, 300);
  await run(phone, (k, Z) => {
    k.add([k.text("I", { font: "small", size: 70 }), k.pos(10, 100), k.fixed(), k.z(Z.hud + 2)]);
    k.add([k.rect(240, 400), k.color(0, 255, 0), k.fixed(), k.z(Z.hud + 1)]);
    k.add([k.rect(240, 10), k.pos(0, 130), k.color(0, 0, 255), k.fixed(), k.z(Z.hud + 3)]);
    k.add([k.rect(9, 9), k.pos(220, 200), k.color(0, 0, 255), k.opacity(0.6), k.fixed(), k.z(Z.hud + 3)]);
    k.add([k.text("█", { font: "monospace", size: 40 }), k.pos(100, 200), k.fixed(), k.z(Z.hud + 3)]);
  });
  expect(await coloursIn(phone, x, y), "over the player").toEqual([GREEN]);
  expect(await coloursIn(phone, 10, 10), "over the score").toEqual([GREEN]);
  expect(await coloursIn(phone, 10, 115, 50), "text over a shape").toContainEqual(WHITE);
  expect(await coloursIn(phone, 10, 135, 50), "a shape over text").toEqual(Array(50).fill(BLUE));
  expect(await coloursIn(phone, 100, 220, 30), "a font of the browser's").toContainEqual(WHITE);
  expect(await coloursIn(phone, 224, 204), "blended").toEqual([[0, 102, 153]]);
  expect(await coloursIn(phone, 200, 300), "under the bullets").toEqual([bullet]);
});

test("a shape below the craft hides the ground and not the player", async ({ phone }) => {
  const [x, y] = await phone.world(({ player }) => [player.x, player.y]);
  await run(phone, (k, Z) => k.add([k.rect(240, 400), k.color(0, 255, 0), k.z(Z.aircraft - 1)]));
  expect(await coloursIn(phone, 5, 300)).toEqual([GREEN]);
  expect(await coloursIn(phone, x, y)).not.toEqual([GREEN]);
});

test("the camera moves the ground, the craft and the bullets together, and not what is fixed", async ({
  phone,
}) => {
  const [x, y] = await phone.world(({ player, bullets }) => {
    bullets.push({ shape: "large", x: player.x - 25, y: player.y, vx: 0, vy: 0 });
    return [player.x, player.y];
  });
  await phone.frames(1, 0.001);
  const [field, bombs] = [await coloursIn(phone, x - 40, y - 10, 60, 20), await coloursIn(phone, 230, 390)];
  await phone.page.evaluate(() => {
    const k = squadron.kaboom;
    k.onUpdate(() => k.camPos(120 - 7, 200 + 4));
  });
  await phone.frames(1, 0.001);
  expect(await coloursIn(phone, x - 40 + 7, y - 10 - 4, 60, 20)).toEqual(field);
  expect(await coloursIn(phone, 230, 390)).toEqual(bombs);
});

test("every function that Kaboom's types list is there", async ({ page }) => {
  const types = await readFile("node_modules/kaboom/src/types.ts", "utf8");
  const [context] = types.match(/^export interface KaboomCtx \{.*?^\}/ms);
  const names = [...context.matchAll(/^\t(\w+)[(<:]/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["area", "body", "play", "onKeyPress"]));
  expect(await page.evaluate((all) => all.filter((name) => !(name in squadron.kaboom)), names)).toEqual([]);
});

test("a body falls, and lands on an area", async ({ phone, page }) => {
  await run(phone, (k) => {
    k.setGravity(1000);
    k.add(["floor", k.rect(100, 40), k.pos(0, 100), k.area(), k.body({ isStatic: true })]);
    window.crate = k.add([k.rect(10, 10), k.pos(20, 60), k.area(), k.body()]);
    crate.onCollide("floor", () => crate.use("landed"));
  });
  await phone.frames(30);
  expect(await page.evaluate(() => [crate.is("landed"), Math.round(crate.pos.y)])).toEqual([true, 90]);
});

test("a child knows its place in the world after its parent has moved", async ({ phone, page }) => {
  await run(phone, (k) => {
    window.child = k.add([k.pos(0, 0)]).add([k.pos(5, 5)]);
    child.parent.moveTo(30, 40);
  });
  expect(await page.evaluate(() => ({ ...child.worldPos() }))).toEqual({ x: 35, y: 45 });
});

test("a mask cuts its children to its shape", async ({ phone }) => {
  await run(phone, (k, Z) => {
    const hole = k.add([k.rect(20, 20), k.pos(20, 200), k.mask(), k.fixed(), k.z(Z.hud)]);
    hole.add([k.rect(60, 20), k.color(0, 255, 0)]);
  });
  expect(await coloursIn(phone, 30, 210)).toEqual([GREEN]);
  expect(await coloursIn(phone, 60, 210)).not.toEqual([GREEN]);
});

test("a sound plays to its end", async ({ page }) => {
  // `burp` makes a sound, and gives it to `play`.
  await page.evaluate(() => {
    squadron.kaboom.burp().onEnd(() => Object.assign(window, { hasEnded: true }));
  });
  await expect.poll(() => page.evaluate(() => window.hasEnded)).toBe(true);
});

test("keys, touches and a gamepad reach Kaboom, in the field's own pixels", async ({ phone, page }) => {
  await run(phone, (k) => {
    window.heard = [];
    k.onKeyPress("j", () => heard.push("j"));
    k.onTouchStart(({ x, y }) => heard.push([x, y].map(Math.round)));
    k.onGamepadButtonPress("dpad-up", () => heard.push("up"));
    k.add([k.rect(20, 20), k.pos(70, 150), k.area()]).onClick(() => heard.push("click"));
    k.add([]).onKeyPress("j", () => heard.push("object"));
    for (const retire of [
      (object) => object.destroy(),
      (object) => Object.assign(object, { paused: true }),
    ]) {
      const object = k.add([]);
      object.onKeyPress("j", () => heard.push("retired"));
      retire(object);
    }
  });
  await page.keyboard.press("j");
  await page.touchscreen.tap(130, 260);
  await phone.frames(1);
  const pressed = (await plugGamepad(page)).press("up");
  await phone.frames(3);
  await pressed;
  expect(await page.evaluate(() => heard)).toEqual(["j", "object", "click", [80, 160], "up"]);
});

test("keys pressed while the loop sleeps are heard then, and not saved up", async ({ phone, page }) => {
  await run(phone, (k) => {
    window.heard = 0;
    k.onKeyPress("j", () => heard++);
  });
  await page.evaluate(() => squadron.kaboom.setAsleep(true));
  await page.keyboard.press("j");
  expect(await page.evaluate(() => heard)).toBe(1);
});

test("a finger's moves reach Kaboom once something listens for them", async ({ phone, page }) => {
  await run(phone, (k) =>
    k.onTouchMove(({ x, y }) => Object.assign(window, { moved: [x, y].map(Math.round) })),
  );
  await phone.fingers.land(0, 130, 208);
  await phone.fingers.move(0, 0, 52);
  await phone.frames(1);
  expect(await page.evaluate(() => window.moved)).toEqual([80, 160]);
});

test("Kaboom's own pictures load when they are asked for, whatever the root", async ({ phone, page }) => {
  await run(phone, (k) => {
    k.loadRoot("elsewhere/");
    k.loadBean();
    window.pictures = [...k.addKaboom(k.vec2(50, 50)).children, k.add([k.sprite("bean")])];
  });
  await expect
    .poll(async () => {
      await phone.frames(1, 0.001);
      return page.evaluate(() => pictures.map(({ width }) => width > 0));
    })
    .toEqual([true, true, true]);
});

test("a camera that is scaled, turned or shaken comes back to rest", async ({ phone, page }) => {
  const cameraAfter = async (script) => {
    await run(phone, script);
    return page.evaluate(() => squadron.kaboom.camTransform().m.map((value) => Math.round(value) + 0));
  };
  const still = await cameraAfter(() => {});
  expect((await cameraAfter((k) => k.camScale(2)))[0]).toBe(2);
  expect((await cameraAfter((k) => k.camRot(90)))[0]).toBe(0);
  expect(await cameraAfter((k) => [k.camScale(1), k.camRot(0)])).toEqual(still);
  expect(await cameraAfter((k) => k.shake(40))).not.toEqual(still);
  await phone.frames(120);
  expect(await page.evaluate(() => squadron.kaboom.camTransform().m.map((value) => value + 0))).toEqual(
    still,
  );
});
