/** The table of frames, which the Vite plugin in this folder serves. */
declare module "virtual:atlas" {
  export const entries: import("./layout.ts").Entry[];
  export const sprites: Record<string, import("./sprite.ts").Sprite>;
}
