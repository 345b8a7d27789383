import { beforeEach, expect, test, vi } from "vitest";
import { createLanguages } from "../../src/app/languages.ts";
import { createState } from "../../src/app/state.ts";
import { t } from "../../src/i18n/index.ts";
import { ENGLISH, language } from "../../src/i18n/language.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { createDevice, KEY, VERSION_2 } from "../save/device.ts";

/** The phone is German. A language's download ends when the test says so. */
const downloads = vi.hoisted(() => new Map());

vi.mock("../../src/i18n/download.ts", () => ({
  LANGUAGES: [{ code: "ru", name: "Русский" }],
  languageFor: (setting) => setting ?? "de",
  async loadLanguage(code) {
    if (!downloads.has(code)) {
      const download = {};
      download.done = new Promise((arrive, fail) => Object.assign(download, { arrive, fail }));
      downloads.set(code, download);
    }
    await downloads.get(code).done.catch((error) => {
      downloads.delete(code);
      throw error;
    });
    return { ...ENGLISH, code };
  },
}));

async function end(code, how = "arrive") {
  downloads.get(code)[how]();
  await new Promise((resolve) => setTimeout(resolve));
}

async function start(device = createDevice()) {
  const [store, state] = [await device.open(), createState()];
  return { device, store, state, languages: createLanguages(store, state) };
}

beforeEach(() => {
  downloads.clear();
  language.value = ENGLISH;
  vi.stubGlobal("navigator", { onLine: false });
});

test("a save from before there were languages follows the phone", async () => {
  const { store } = await start(createDevice({ [KEY]: VERSION_2 }));
  await end("de");
  expect([language.value.code, store.settings.language, store.takeWarnings()]).toEqual(["de", null, []]);
});

test.each([
  ["ru", "es"],
  ["es", "ru"],
])("quick choices end in the last, if %s arrives before %s", async (first, second) => {
  const { store, languages } = await start();
  for (const code of ["ru", "es", "es"]) languages.choose(code);
  for (const code of [first, second, "de"]) await end(code);
  expect([language.value.code, store.settings.language, languages.pending.value]).toEqual([
    "es",
    "es",
    undefined,
  ]);
});

test("a choice that cannot be had is reported, and changes nothing", async () => {
  const { store, state, languages } = await start();
  await end("de");
  languages.choose("ru");
  await end("ru", "fail");
  expect([language.value.code, store.settings.language]).toEqual(["de", null]);
  expect(t(state.value.notice)).toMatch(/^Русский is not on this device/);
});

test("a first language that cannot be had leaves the game in English until it can", async () => {
  const { state, languages } = await start();
  await end("de", "fail");
  await languages.ready;
  expect([language.value.code, t(state.value.notice)]).toEqual(["en", expect.stringContaining("Go online")]);
  languages.retry();
  await end("de");
  expect(language.value.code).toBe("de");
});

test("another tab's choice is followed, and an import does not replace it", async () => {
  const { device, store } = await start();
  const withLanguage = (save, code) => ({ ...save, settings: { ...save.settings, language: code } });
  (await device.open()).update((save) => withLanguage(save, "ru"));
  store.refresh();
  await end("ru");
  await store.importSave(withLanguage(EMPTY_SAVE, "es"));
  expect([language.value.code, store.settings.language]).toEqual(["ru", "ru"]);
});
