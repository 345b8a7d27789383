/**
 * A link that opens the installed game, as in Chrome. An open game keeps its page only if its manifest asks for
 * `focus-existing`. Every launch also goes to `launchQueue`, which holds it until there is a consumer, and is sent
 * again after a reload.
 */

function provideLaunchQueue() {
  const [{ type }] = performance.getEntriesByType("navigation");
  if (type !== "reload") sessionStorage.lastLaunch = location.href;
  const backlog = [sessionStorage.lastLaunch];
  let consume = ({ targetURL }) => backlog.push(targetURL);
  const launchQueue = {
    setConsumer(consumer) {
      consume = consumer;
      for (const targetURL of backlog.splice(0)) consumer({ targetURL, files: [] });
    },
  };
  Object.defineProperty(window, "launchQueue", { value: launchQueue });
  window.launch = (targetURL) => {
    sessionStorage.lastLaunch = targetURL;
    consume({ targetURL, files: [] });
  };
}

/** Call before opening the game. Gives a function that launches it, at an address relative to the site's. */
export async function launcher(page, site) {
  await page.addInitScript(provideLaunchQueue);
  const manifest = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  const keepsPage = manifest.launch_handler?.client_mode === "focus-existing";
  return async (link) => {
    const { href } = new URL(link, site.url);
    if (keepsPage && page.url().startsWith(site.url)) await page.evaluate((url) => window.launch(url), href);
    else await page.goto(href);
  };
}
