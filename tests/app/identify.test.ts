import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { identify } from "../../src/app/identify.ts";
import { encode } from "../../src/platform/codes.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { exportCode } from "../../src/save/transfer.ts";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const PAGE = "https://example.test/a/b/";
const CHALLENGE = `${PAGE}?challenge=endless-hard-90210-123450-e66ibc`;
const CODE = await encode(fixture("moths.json"));
const REPLAY = '{"format":"softkey-squadron-replay","version":1,"waves":';

test.each([
  ["save", fixture("save-1.json")],
  ["save", fixture("save-2.json").slice(0, 300)],
  ["save", `My save:\n${await exportCode(EMPTY_SAVE)}\nSent from my phone`],
  ["replay", REPLAY],
  ["lab", fixture("moths.json")],
  ["lab", `// From ${CHALLENGE}\n${fixture("ambush.json")}`],
  ["lab", fixture("rank-ring.xml")],
])("%#: a %s is known as text, and as a file of any name from Windows", async (type, text) => {
  const file = new File([`\ufeff${text.replaceAll("\n", "\r\n")}`], "download (1).txt");
  expect([(await identify(text)).type, (await identify(file)).type]).toEqual([type, type]);
});

const MESSAGES = {
  alone: (link) => link,
  "as it is shared": (link) => `Can you fly "moths"?\n${link}`,
  "in a sentence": (link) => `Try #1 (${link}). Good luck!`,
  "before a signature": (link) => `${link}\nAda`,
  "with no scheme": (link) => link.replace("https://", ""),
  "in angle brackets": (link) => `<${link}>`,
  "with invisible marks": (link) => `\u200e${link.replace(/.{20}/g, "$&\u200b")}`,
  "wrapped and quoted": (link) => `Ada wrote:\r\n> ${link.replace(/.{52}/g, "$&\r\n> ")}\r\n>\r\n> Ada`,
};

test.each(Object.entries(MESSAGES))("a link is found %s", async (_, message) => {
  const linkOf = async (link) => (await identify(message(link))).link;
  expect(await linkOf(CHALLENGE)).toMatchObject({ challenge: { seed: 90210, score: 123450 } });
  expect(await linkOf(`${PAGE}?play=daily`)).toEqual({ type: "play", mode: "daily" });
  expect(await linkOf(`${PAGE}#threat=0.5&pack=${CODE}`)).toMatchObject({
    code: CODE,
    conditions: { threat: "0.5" },
  });
});

test.each([
  [" \n", "empty"],
  [PAGE, "not a save, a replay or a pack"],
  ['{"name":"a shopping list"}', "not a save, a replay or a pack"],
  [CHALLENGE.slice(0, -3), "damaged or cut short"],
  [new File([Buffer.from(fixture("save-1.json"), "utf16le")], "save.json"), "not UTF-8"],
  [{ size: 2 ** 31 }, "over 64 MB"],
])("%#: what cannot be opened is refused with its cause", async (source, cause) => {
  await expect(identify(source)).rejects.toThrow(cause);
});
