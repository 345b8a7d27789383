import { afterEach, expect, test, vi } from "vitest";
import { addDays, localDay, streaksOf } from "../../src/career/calendar.ts";

afterEach(vi.unstubAllEnvs);

/** A moment is a time zone and a time on its clocks. */
function dayAt(moment) {
  const [zone, time] = moment.split(" ");
  vi.stubEnv("TZ", zone);
  return localDay(new Date(time));
}

function streakAfter(flights, now) {
  const calendar = Object.fromEntries(flights.map(dayAt).map(({ date, zone }) => [date, zone]));
  return streaksOf(calendar, dayAt(now));
}

const inLondon = (...days) => days.map((day) => `Europe/London 2027-${day}T12:00`);

test("the date is the player's own", () => {
  expect(dayAt("Pacific/Kiritimati 2027-03-01T00:01")).toEqual({ date: "2027-03-01", zone: 14 });
  expect(dayAt("Pacific/Honolulu 2027-03-01T23:59")).toEqual({ date: "2027-03-01", zone: -10 });
  expect(dayAt("Asia/Kathmandu 2027-03-01T00:00")).toEqual({ date: "2027-03-01", zone: 5.75 });
});

test("days are counted across months, years and leap days", () => {
  expect([addDays("2027-12-31", 1), addDays("2028-03-01", -1)]).toEqual(["2028-01-01", "2028-02-29"]);
});

test("a streak lasts through the day after its last flight, and no longer", () => {
  const flights = inLondon("01-30", "01-31", "02-01");
  expect(streakAfter(flights, "Europe/London 2027-02-02T23:59")).toEqual({ current: 3, longest: 3 });
  expect(streakAfter(flights, "Europe/London 2027-02-03T00:00")).toEqual({ current: 0, longest: 3 });
  expect(streakAfter([...flights, ...inLondon("02-03")], ...inLondon("02-03")).current).toBe(1);
});

test.each([
  ["spring", "03-13T23:59", "03-14T00:01", "03-15T23:59"],
  ["autumn", "11-06T00:01", "11-07T23:59", "11-08T00:01"],
])("a streak survives the clocks changing in %s", (_, ...times) => {
  const flights = times.map((time) => `America/New_York 2027-${time}`);
  expect(streakAfter(flights, flights[2]).current).toBe(3);
});

test("a date lost on a flight over the date line does not break a streak", () => {
  const flights = ["America/Los_Angeles 2027-06-01T20:00", "Australia/Sydney 2027-06-03T08:00"];
  expect(streakAfter(flights.slice(0, 1), flights[1]).current).toBe(1);
  expect(streakAfter(flights, flights[1]).current).toBe(2);
});

test("a date lived twice counts once", () => {
  const flights = [
    "Australia/Sydney 2027-06-01T09:00",
    "Australia/Sydney 2027-06-02T09:00",
    "Pacific/Honolulu 2027-06-01T23:00",
  ];
  expect(streakAfter(flights, flights[2]).current).toBe(2);
});

test("a clock that is set back takes nothing away, and the streak goes on when it is put right", () => {
  const flights = inLondon("05-01", "05-02", "05-03");
  const [wrong, next] = inLondon("01-01", "05-04");
  expect(streakAfter([...flights, wrong], wrong).current).toBe(3);
  expect(streakAfter([...flights, wrong, next], next).current).toBe(4);
});

test("nor does a flight while the clock was ahead", () => {
  expect(streakAfter(inLondon("05-01", "12-25", "05-02"), ...inLondon("05-02")).current).toBe(2);
});
