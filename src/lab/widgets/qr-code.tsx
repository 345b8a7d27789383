import type { VNode } from "preact";
import { encode } from "uqr";
import { t } from "../../i18n/index.ts";

/** The most bytes that a QR code holds. */
export const QR_CAPACITY = 2953;

/** It covers the page, since a dense code needs every pixel. */
export function QrCode({ text, onClose }: { text: string; onClose(): void }): VNode {
  const { size, data } = encode(text, { border: 4, ecc: "L" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <button type="button" class="qr-code" aria-label={t("Close the QR code")} data-first onClick={onClose}>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("A QR code of the link")}>
        <path d={squares.join("")} />
      </svg>
      {t("Scan it with a camera. Tap to close.")}
    </button>
  );
}
