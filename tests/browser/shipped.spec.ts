/** What goes out with the game besides the game. */
import sharp from "sharp";
import { expect, test } from "./harness/index.ts";

test("the link's picture is there, at the size that the page gives", async ({ request, site }) => {
  const html = await (await request.get(site.url)).text();
  const property = (name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(html)[1];
  const picture = await request.get(new URL(property("image"), site.url).href);
  expect(await sharp(await picture.body()).metadata()).toMatchObject({
    width: Number(property("image:width")),
    height: Number(property("image:height")),
  });
});

test("every library, the font and the game have their notices", async ({ request, site }) => {
  const get = async (path) => (await request.get(site.url + path)).text();
  const sections = (await get("licences.txt")).split("\n## ").slice(1);
  expect(sections.filter((section) => !/copyright/i.test(section))).toEqual([]);
  expect(sections.map((section) => section.split(/\s/)[0])).toEqual(
    expect.arrayContaining([
      "kaboom",
      "preact",
      "valibot",
      "idb",
      "@fontsource/tiny5",
      "@fontsource/fusion-pixel-10px-proportional-sc",
      "Softkey",
      "@lingui/core",
    ]),
  );
});
