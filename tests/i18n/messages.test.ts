import { expect, test } from "vitest";
import { messagesIn } from "../../scripts/messages/extract.ts";
import { t } from "../../src/i18n/index.ts";
import { inEnglish, msg, plural, sourceOf } from "../../src/sim/message.ts";

test("English is filled in, with the page's numbers in the page and bare ones elsewhere", () => {
  const message = msg("{name} scored {score}", { name: { text: "Wren" }, score: 12345 });
  expect(t(message)).toBe("Wren scored 12,345");
  expect(inEnglish(message)).toBe("Wren scored 12345");
});

test.each([
  [0, "0 lives left"],
  [1, "1 life left"],
  [2000, "2,000 lives left"],
])("a plural of %i reads %s", (count, text) => {
  expect(t(plural(count, "# life left", "# lives left"))).toBe(text);
});

test("a player's own text stays text", () => {
  const title = "{count} #1 $& {oops";
  expect(t(title)).toBe(title);
  expect(t(plural(2, "# in {title}", "# in {title}", { title }))).toBe(`2 in ${title}`);
});

test("messages are found in calls, and in the simulation's content by their fields", () => {
  const code = `
    t(isOver ? (won ? "Won" : "Lost") : title);
    // Translators: Under ten letters.
    t(plural(n, "# star", "# stars"));
    msgIn("a verb", "Fire");
    const wasp = { name: "wasp", title: "Wasp", reach: px(40, "How far") };`;
  const found = (path) => messagesIn(path, code).map((each) => [sourceOf(each), each.context ?? each.note]);
  const calls = [
    ["Won", undefined],
    ["Lost", undefined],
    ["{count, plural, one {# star} other {# stars}}", "Under ten letters."],
    ["Fire", "a verb"],
  ];
  expect(found("src/ui/page.ts")).toEqual(calls);
  expect(found("src/sim/wasp.ts")).toEqual([...calls, ["Wasp", undefined], ["How far", undefined]]);
});

test("a kind's title may be its name, a table is found whole, and translators are told what each is", () => {
  const code = `
    const wasp = enemy({
      // Translators: The insect.
      name: "wasp",
      thinks: "It stings.",
    });
    // Translators: A taunt.
    const TAUNTS = msgTable({
      "sits-left": ["Left?", ...["Again?"]],
    });
    vixen("Hello.", "beaten");`;
  expect(messagesIn("src/sim/wasp.ts", code).map(({ text, note }) => [text, note])).toEqual([
    ["Wasp", "An enemy. The insect."],
    ["It stings.", 'The behaviour of "Wasp".'],
    ["Left?", "A taunt."],
    ["Again?", "A taunt."],
    ["Hello.", "Vixen says it."],
  ]);
});
