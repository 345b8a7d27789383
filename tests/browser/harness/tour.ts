/** A walk through every screen, in one page, with the most that each has to show. */
import { createRun, metadataOf } from "../../../src/app/run.ts";
import { replayOf } from "../../../src/app/run-replay.ts";
import { createPilot } from "../../../src/pilots/index.ts";
import { challengeLink } from "../../../src/platform/links.ts";
import { extendGhost } from "../../../src/replay/ghost.ts";
import { exactWorldOf } from "../../../src/save/resume.ts";
import { checkpointOf, copyWorld, createWorld, KINDS, step } from "../../../src/sim/internal.ts";
import { SAVE_KEY } from "./save.ts";

/** A run at its end, with its replay. Given lives to spare it is won, and has no replay, as none would prove. */
function flown(options, pilotName, lives?) {
  const world = createWorld({ seed: 1, level: "easy", ...options });
  const run = createRun(world, { startedAt: Date.now(), speed: 0.5, toBeat: null });
  const pilot = createPilot(pilotName, 1);
  if (lives) {
    world.player.lives = lives;
    run.trail = undefined;
  }
  while (world.status === "playing") {
    step(world, run.recording.add(pilot(world)));
    if (run.trail) extendGhost(run.trail, world);
  }
  return run;
}

/** The same campaign after a continue, and with Vixen's other fate. */
function withOtherEnding(run) {
  const world = copyWorld(run.world);
  const board = world.runBoards["vixens-fate"];
  board.fate = board.fate === "spared" ? "downed" : "spared";
  world.continues = 1;
  return { ...run, world, startedAt: run.startedAt + 1 };
}

const suspended = (run) => ({
  ...metadataOf(run),
  checkpoint: checkpointOf(run.world),
  exact: exactWorldOf(run.world),
  replay: replayOf(run) ?? null,
  crashes: 0,
});

/** Runs in the page. An iPhone is shown more: how to install the game, and what iOS will not let it do. */
function passForIphone() {
  Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
}

/** Calls `visit` with the English name of each screen, while it is on show. `entries` are the language's catalogue. */
export async function tourEveryScreen(phone, visit, { code, entries } = { code: "en", entries: [] }) {
  const { page } = phone;

  /** What a name may read as: a translation for each of its meanings, or itself. `[message, values]` has values. */
  function readingsOf(name) {
    const [english, values = {}] = [name].flat();
    const translations = entries.flatMap((entry) => (entry.english === english ? entry.translation : []));
    return Object.entries(values).reduce(
      (texts, [key, value]) =>
        texts.flatMap((text) => readingsOf(value).map((reading) => text.replace(`{${key}}`, reading))),
      [...translations, english],
    );
  }

  function button(name) {
    const texts = readingsOf(name).map((text) => JSON.stringify(text));
    return page
      .locator(`button:is(${texts.map((text) => `[aria-label=${text}], :text-is(${text})`)})`)
      .first();
  }

  /** A real tap would wait for several frames to be painted. */
  const press = (name) => button(name).dispatchEvent("click");

  async function arrive(name) {
    await page.locator(".screen, .deck").waitFor({ state: "attached" });
    await visit(name);
  }

  /** Opens a screen, does each of the things `within` it, and comes back. */
  const screen =
    (name, ...within) =>
    async () => {
      await go(name);
      await each(...within);
      await press("Back");
    };
  /** Presses a button that is not undone by Back. */
  const then = (name) => () => go(name);

  async function go(name, label = readingsOf(name).at(-1)) {
    await press(name);
    await arrive(label);
  }

  async function each(...steps) {
    for (const next of steps) await (typeof next === "string" ? screen(next) : next)();
  }

  const keepInAnotherTab = (run) =>
    page.evaluate(
      ([key, run]) => {
        const save = JSON.parse(localStorage.getItem(key));
        localStorage.setItem(key, JSON.stringify({ ...save, runs: [run] }));
        dispatchEvent(new StorageEvent("storage", { key }));
      },
      [SAVE_KEY, suspended(run)],
    );

  async function takeUp(run) {
    await keepInAnotherTab(run);
    await press("Continue");
    await phone.wait();
  }

  const campaign = flown({}, "regular", 50);
  await phone.seed({
    rival: campaign.world.rival,
    met: Object.keys(KINDS),
    settings: { level: "easy", calm: true, language: code },
  });
  await page.addInitScript(passForIphone);
  await phone.open("");
  await page.evaluate(() => document.fonts.ready);
  await arrive("A newcomer's title");
  await each("Install");

  await press("Play");
  while ((await page.locator(".said").count()) === 0) await phone.frames(1, 200);
  await arrive("Flight");
  await go("Pause");
  await each(
    screen(
      "Settings",
      screen("Controls", () => press(["{name}: {value}", { name: "Steering", value: "Drag" }])),
    ),
  );
  await go("Resume", "Countdown");
  await phone.wait();
  await arrive("Flight by keypad");
  await press("Pause");
  await keepInAnotherTab(campaign);
  await go("Resume", "Two runs");
  await press("Back");
  await press("Quit");
  await each(() => go("Play", "New run"), then("Keep it"));

  await takeUp(campaign);
  await arrive("The true ending");
  await go("Results", "Results with a promotion");
  await page.locator(".promotion").waitFor();
  await each("Enter initials", "Debrief", "Share");
  await go("Quit", "The title with a promotion");
  await takeUp(withOtherEnding(campaign));
  await arrive("The other ending");
  await go("Results");
  await press("Quit");

  await takeUp(flown({ mode: "arms-race" }, "regular", 50));
  await arrive("A race's results");
  await each(
    "Nemesis",
    () => go("Debrief", "A race's debrief"),
    () => press("Back"),
  );
  await press("Quit");

  await takeUp(flown({ level: "ace" }, "idle"));
  await arrive("Fly on?");
  await go("End the run", "A lost run's results");
  await each(screen("Watch", then("Mind")));
  await go("Quit", "A veteran's title");

  await each(
    screen("Arms Race", "Upgrades", "Nemeses"),
    "Help",
    screen(
      "Settings",
      "Sound",
      screen("Controls", screen("Keys", "Bomb"), screen("Gamepad", "Bomb")),
      "Picture",
      "Assists",
      "Your save",
      "Language",
    ),
    screen(
      "More",
      screen("Daily", "Calendar"),
      screen("Career", "Ranks", "Honours", "Record"),
      screen(
        "Modes",
        "Missions",
        screen("Practice", "Overlord"),
        screen("Replays", screen(["{first}, {second}", { first: "Campaign", second: "ace" }])),
      ),
      screen("Hangar", "Modules", "Paint"),
      "Scores",
      screen("Field guide", "Gnat", screen("Vixen's file on you", "Burn the file")),
      "Open",
      screen(
        "AI lab",
        ...["Enemies", "Waves", "Rate it"],
        ...["Tune", "Mind", "Share"].map(then),
        // The link is made after a frame.
        () => phone.frames(1),
        () => button("QR code").and(page.locator("[aria-disabled=false]")).waitFor(),
        then("QR code"),
        () => press("Close the QR code"),
        then("Build"),
        screen("New enemy", then("Pelican"), "Add an attack"),
        screen("New wave", "Add"),
        screen("New stage", "Add a wave", "Briefing"),
        screen("Lessons", then("1. A gun"), screen("Fly", "Fall", "Add an exit"), "Add a state"),
        screen("Lessons", then("5. A tree"), screen("Think", screen("Selector", "Add"))),
      ),
    ),
  );

  const { search } = new URL(
    challengeLink({ mode: "endless", level: "hard", seed: 7, score: 1_234_560 }, "http://x"),
  );
  await page.evaluate((hash) => location.assign(hash), search.replace("?", "#"));
  await page.getByText(readingsOf("You are challenged")[0]).waitFor();
  await arrive("A challenge");
  await press("Back");
  await each(then("Arms Race"), then("Nemeses"));
  await press("Family");
  // The lab opens it after a frame.
  const family = page.locator(".family");
  while ((await family.count()) === 0) await phone.frames(1);
  await arrive("Family");

  await page.locator("#field canvas").evaluate((canvas) => {
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    // Nor can the game have another.
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl" ? null : getContext.call(this, kind, options);
    };
    return new Promise((lost) => canvas.addEventListener("webglcontextlost", () => lost()));
  });
  await phone.wait();
  await button("Restart").waitFor();
  await arrive("Grounded");
}
