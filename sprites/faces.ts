/** The side of a portrait, in px. */
export const FACE_SIZE = 40;

/** The name of a speaker's portrait among some sprites, if there is one. A mood that is not drawn gives the usual look. */
export const faceIn = (sprites: object, speaker = "", mood = ""): string | undefined =>
  [`face-${speaker}-${mood}`, `face-${speaker}`].find((name) => name in sprites);
