/** Visits the screens, and leaves a picture of each in test-results/journeys to be looked at. */
import { STAGES } from "../../src/sim/content/index.ts";
import { expect, test } from "./kit/index.ts";

/** Runs in the page. Names whatever is cut off at the sides, and the sprites that have no size. */
function misfits() {
  const spills = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > innerWidth + 0.5 || element.scrollWidth > element.clientWidth + 1;
  };
  const isFlat = (element) => element.getBoundingClientRect().height === 0;
  return [
    ...[...document.querySelectorAll("button, .panel, h1")].filter(spills),
    ...[...document.querySelectorAll(".screen .sprite")].filter(isFlat),
  ].map(({ outerHTML }) => outerHTML);
}

/** Each step is a button to press, and after all but Back the screen is checked. */
async function tour(game, ...steps) {
  for (const step of steps) {
    await game.tap(step);
    if (step === "Back") continue;
    await game.look(step);
    expect(await game.read(misfits), step).toEqual([]);
  }
}

test("every menu fits", async ({ game }) => {
  await game.look("Title");
  await tour(
    game,
    "More",
    "Modes",
    "Practice",
    "Back",
    "Back",
    "Hangar",
    "Back",
    "Scores",
    "Back",
    "Help",
    "Back",
  );
  await tour(game, "Field guide", "Gnat", "Back", "Back", "Settings", "Sound", "Back", "Picture", "Back");
  await tour(game, "Controls", "Keys", "Back", "Back", "Assists", "Back", "Your save", "Open");
});

test("the career's screens fit", async ({ game }) => {
  await tour(
    game,
    "Arms Race",
    "Hangar",
    "Modules",
    "Back",
    "Paint",
    "Back",
    "Back",
    "Upgrades",
    "Back",
    "Back",
  );
  await tour(game, "Career", "Ranks", "Back", "Honours", "Back", "Record", "Back", "Back");
  await tour(game, "Daily", "Calendar", "Back", "Back", "Modes", "Missions", `Fly ${STAGES[0].title}`);
  await game.debug({ speed: 200, pilot: "expert" });
  await game.shows("Retry");
  await game.look("Results");
  expect(await game.read(misfits)).toEqual([]);
  await tour(game, "Share");
});

test("every panel of the lab fits", async ({ game }) => {
  await game.tap("AI lab");
  await tour(game, "Freeze", "Enemies", "Back", "Mind", "Tune", "Build", "New wave", "Add", "Back", "Share");
});

test("every screen of a run fits", async ({ game, site }) => {
  await tour(game, "Play", "Pause", "Resume");
  await game.debug({ speed: 200 });
  await game.shows("End the run");
  // Scores count only without ?debug.
  await game.open(site, "");
  await tour(game, "Continue", "End the run", "Debrief", "Back", "Enter initials");

  await game.open(site, "?debug&play=endless");
  await game.debug({ speed: 200 });
  await game.shows("Watch");
  await game.debug({ speed: 1 });
  await tour(game, "Watch");
});
