/** With cookies blocked, Firefox refuses every kind of storage, a service worker and a `BroadcastChannel`. */
import { gameIn } from "../kit/game.ts";
import { test } from "../kit/index.ts";

const BLOCK_ALL = 2;

test.use({ preferences: { "network.cookie.cookieBehavior": BLOCK_ALL } });

// The `game` fixture would look for its list of faults in `sessionStorage`.
test("the game plays, and says that it cannot save", async ({ driver, site }) => {
  const game = gameIn(driver);
  await game.open(site);
  await game.shows("The game cannot save here");
  await game.tap("Play");
  await game.passes(0);
});
