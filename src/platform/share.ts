/** Ways to hand something to the player. Each must be called straight from a tap or a key press, with no `await` before it. */

/** After `failed`, show the text so that it can be copied by hand: plain HTTP has no share sheet or clipboard. */
export type Shared = "shared" | "copied" | "cancelled" | "failed";

async function openShareSheet(data: ShareData): Promise<Exclude<Shared, "copied">> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "cancelled" : "failed";
  }
}

async function shareOrCopy(data: ShareData, text: string): Promise<Shared> {
  // With no share sheet there must be no `await` before the copy.
  const shared = "share" in navigator ? await openShareSheet(data) : "failed";
  return shared === "failed" ? copy(text) : shared;
}

/** These two use the share sheet or, if that fails, the clipboard. */
export const shareLink = (url: string, text: string): Promise<Shared> => shareOrCopy({ url, text }, url);

export const shareText = (text: string): Promise<Shared> => shareOrCopy({ text }, text);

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

/** A page cannot know what becomes of a download, only that the browser was asked. */
export type Saved = "requested" | Exclude<Shared, "copied">;

/** Downloads a file. On an iPhone's home screen, where that is unreliable, it goes to the share sheet. */
export async function saveFile(file: File): Promise<Saved> {
  if ((navigator as { standalone?: boolean }).standalone) return openShareSheet({ files: [file] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return "requested";
}

/** Offers a file through the share sheet if that takes its kind, and otherwise saves it. */
export const shareFile = (file: File): Promise<Saved> =>
  navigator.canShare?.({ files: [file] }) ? openShareSheet({ files: [file] }) : saveFile(file);
