/** What scripts/build/kaboom.patch adds to Kaboom. docs/kaboom.md gives the reasons. */
import "kaboom";

declare module "kaboom" {
  interface KaboomOpt {
    /** The audio context of an earlier instance, to use in place of a new one. */
    audioCtx?: AudioContext;
    /** The gamepads that are plugged in. Asked every frame, in place of the browser. */
    getGamepads(): Gamepad[];
    /** Asked after each update. False leaves the last frame on the canvas. */
    shouldDraw(): boolean;
    /** Replaces the blue error screen. */
    onError(error: unknown): void;
  }

  /** A second renderer, whose drawing Kaboom keeps in order with its own. */
  interface ExternalBatch {
    /** Is offered each shape that uses the default shader, and returns true to draw it. A fixed one has no camera. */
    take(vertices: Vertex[], texture: Texture, transform: Mat4, camera: Mat4 | null): boolean;
    flush(): void;
  }

  interface KaboomCtx {
    /** While asleep, the loop requests no frames. */
    setAsleep(asleep: boolean): void;
    useBatch(batch: ExternalBatch): void;
    /** Draws all that is queued: Kaboom's own shapes first, then the external batch. */
    flush(): void;
    /** The camera's matrix for the frame being drawn. */
    camTransform(): Mat4;
    /** Names a font whose glyphs are already in a texture. They may differ in width. */
    addBitmapFont(name: string, font: BitmapFontData): void;
  }
}
