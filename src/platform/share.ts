/** Ways to hand something to the player. Each must be called from a tap or a key press. */

/** After `failed`, show the text so that it can be copied by hand: plain HTTP has no share sheet or clipboard. */
export type Shared = "shared" | "copied" | "cancelled" | "failed";

/** Offers a link through the share sheet or, where there is none, copies it. */
export async function shareLink(url: string, text: string): Promise<Shared> {
  try {
    await navigator.share({ url, text });
    return "shared";
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "cancelled" : copy(url);
  }
}

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Safari asks before it downloads, and needs the file until it has its answer. */
const DOWNLOAD_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
