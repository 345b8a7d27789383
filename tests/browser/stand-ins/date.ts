/** Runs in the page. Its date is then the one kept in the tab's storage, which outlasts a reload. */
function install(first) {
  sessionStorage.now ??= first;
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [sessionStorage.now]));
    }
    static now() {
      return Date.parse(sessionStorage.now);
    }
  };
}

/** Call before opening the game. Times are local, as in 2027-03-01T23:59. Gives a function that sets another. */
export async function standInForDate(page, first) {
  await page.addInitScript(install, first);
  return (time) => page.evaluate((now) => sessionStorage.setItem("now", now), time);
}
