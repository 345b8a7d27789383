export interface Point {
  x: number;
  y: number;
}

/** All that the journeys need of a browser. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Gives the value of an expression in the page, awaiting it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses at the first point, moves through the rest, and lets go. */
  stroke(points: Point[]): Promise<unknown>;
  /** Presses Ctrl+V. */
  paste(): Promise<unknown>;
  /** Gives a file to the page's file input. */
  upload(path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Starts a browser with a phone-sized page. It keeps its files, and saves its downloads, in `home`. */
export type Launch = (home: string) => Promise<Driver>;

export const PHONE = { width: 390, height: 844 };

export const environmentIn = (home: string): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  DISPLAY: process.env.DISPLAY,
  XAUTHORITY: process.env.XAUTHORITY,
  HOME: home,
  // WebGL with no GPU.
  LIBGL_ALWAYS_SOFTWARE: "1",
});
