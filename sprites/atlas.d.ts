/** The baked atlas, which the Vite plugin in this folder serves. */
declare module "virtual:atlas" {
  export const url: string;
  export const sprites: Record<string, import("./sprite.ts").Sprite>;
}
