import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { decode } from "fast-png";
import { detourTo } from "../../browser/harness/title.ts";
import type { Driver } from "../drivers/driver.ts";
import { takeFaults } from "./faults.ts";

/** Runs in the page. Gives the middle of the button with that name, or else of the `detour`, once a finger there would reach it. */
function reach(name, detour) {
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent.trim();
  const named = [...document.querySelectorAll("button:not([aria-disabled=true])")].find(
    (each) => nameOf(each) === name,
  );
  const button = named ?? (detour && document.querySelector(detour));
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return button.contains(document.elementFromPoint(x, y)) ? { x, y, isDetour: !named } : null;
}

/** The game in one browser, as a player and `?debug` see it. */
export function gameIn(driver: Driver) {
  /** Calls a function in the page. It cannot use variables from outside itself. */
  const read = (inPage, ...args) => driver.evaluate(`(${inPage})(...${JSON.stringify(args)})`);
  const world = (inPage) => driver.evaluate(`(${inPage})(squadron.world)`);

  /** Waits until a function in the page gives something, and gives that. */
  async function until(what, inPage, ...args) {
    let found: unknown;
    const look = async () => (found = await read(inPage, ...args));
    await expect.poll(look, { message: `Waiting for ${what}`, intervals: [100] }).toBeTruthy();
    return found;
  }

  /** Gives whether it pressed the detour instead. */
  async function press(name, detour = null) {
    const { isDetour, ...point } = await until(`the button ${name}`, reach, name, detour);
    await driver.stroke([point]);
    return isDetour;
  }

  return {
    read,
    world,
    until,
    paste: driver.paste,
    upload: driver.upload,
    shows: (words) => expect.poll(() => read(() => document.body.textContent)).toContain(words),
    box: (selector) =>
      read((given) => document.querySelector(given).getBoundingClientRect().toJSON(), selector),
    debug: (settings) => read((given) => void Object.assign(squadron, given), settings),

    async open(site, query = "?debug") {
      await driver.goto(site.url + query);
      await until("the game", () => !!document.querySelector("main button"));
      // Firefox loads a face only when the page has one of its characters, and a flight may show no figure.
      await read(() => {
        for (const face of document.fonts) face.load();
      });
      await until("its typeface", () => [...document.fonts].every(({ status }) => status === "loaded"));
    },

    /** Leaves the page, having checked that nothing went wrong in it. */
    async leave() {
      const faults = await read(takeFaults);
      await driver.goto("about:blank");
      expect(faults, "Faults in the page").toBe("");
    },

    async tap(...names) {
      for (const name of names) if (await press(name, detourTo(name))) await press(name);
    },

    drag: (x, y, dx, dy) =>
      driver.stroke([0, 0.5, 1].map((part) => ({ x: x + part * dx, y: y + part * dy }))),

    /** Waits until the run has passed that tick. */
    passes: (tick) => until(`tick ${tick}`, (least) => squadron.world?.tick > least, tick),

    /** Keeps a screenshot among the test's results, and gives it decoded. */
    async look(name) {
      const png = await driver.screenshot();
      await writeFile(test.info().outputPath(`${name}.png`), png);
      return decode(png);
    },
  };
}
