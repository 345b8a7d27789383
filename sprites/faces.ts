/** The names that the cast go by, for each `speaker` that has a portrait. */
export const CAST = new Map([
  ["wingmate", "Wren"],
  ["commander", "Badger"],
  ["vixen", "Vixen"],
  ["overlord", "Overlord"],
]);

/** The side of a portrait, in px. */
export const FACE_SIZE = 40;

/** The name of a speaker's portrait among some sprites, if there is one. A mood that is not drawn gives the usual look. */
export const faceIn = (sprites: object, speaker = "", mood = ""): string | undefined =>
  [`face-${speaker}-${mood}`, `face-${speaker}`].find((name) => name in sprites);
