/** See scripts/build/chunks.ts. */
declare module "*?chunk" {
  const url: string;
  export default url;
}
