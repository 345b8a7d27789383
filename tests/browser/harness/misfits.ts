/**
 * Runs in the page. Lays the screen on show out at each size, and says what does not fit.
 * The styles go by the size of the body and not of the window, so no size needs a frame drawn.
 */
export function misfitsAt(sizes) {
  const TARGET_PX = 44;
  const FRAMES = ".slider-body, .row, button, .panel, .said, .hint, .title-bar, .softkeys, .stage";
  const SURFACES =
    "#field, .title-bar, .screen-body, .hint, .softkeys, .softkey, .keypad, .radio .said, .legend, .orders";
  /** Words for a screen reader, and the lines that the inspector has no room for and keeps out of sight. */
  const isUnseen = (element) =>
    !element.checkVisibility({ visibilityProperty: true }) ||
    getComputedStyle(element).clipPath === "inset(50%)" ||
    element.closest(".state-details, .spoken");

  const boxOf = (element) => element.getBoundingClientRect();
  const crossesSide = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
  const crossesEnd = (box, frame) => box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
  const overlaps = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const nameOf = (element) => element.classList[0] ?? element.localName;

  /** Each line of text without the space above and below its letters, and each letter that is a sprite. */
  function* words() {
    const texts = document.createTreeWalker(document.querySelector("#ui"), NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      const { parentElement: element, data: text } = texts.currentNode;
      if (!text.trim() || isUnseen(element)) continue;
      range.selectNode(texts.currentNode);
      for (const { left, right, top, bottom, width, height } of range.getClientRects())
        if (width > 0)
          yield { element, text, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } };
    }
    for (const element of document.querySelectorAll(".lettering > .sprite"))
      if (!isUnseen(element)) yield { element, text: element.parentElement.ariaLabel, box: boxOf(element) };
  }

  /** What cuts a box off or hides it. What can be scrolled into view is not cut off. */
  function faultOf(element, whole, zoomed) {
    let box = whole;
    for (let frame = element; frame !== document.documentElement; frame = frame.parentElement) {
      const { overflowY, display } = getComputedStyle(frame);
      const isFrame = overflowY !== "visible" || frame === document.body || frame.matches(FRAMES);
      if (!isFrame || display === "contents") continue;
      const edges = boxOf(frame);
      if (crossesSide(box, edges)) return `crosses a side of its ${nameOf(frame)}`;
      // What a menu shows over the field may scroll only on a zoomed page.
      if (overflowY === "auto" && (zoomed || !frame.matches(".stage"))) {
        const scrolled = (frame.scrollTop * edges.height) / frame.offsetHeight;
        if (box.top + scrolled < edges.top - 1) return "is above the start of its list";
        box = { left: box.left, right: box.right, top: edges.top, bottom: edges.bottom };
      } else if (crossesEnd(box, edges) && !(zoomed && frame.matches(".hint")))
        return `crosses an end of its ${nameOf(frame)}`;
      // It covers the whole page.
      if (frame.matches(".qr-code")) return;
    }
    // Undo and Redo have the end of the hint's row.
    if (zoomed || element.closest(".undo-bar")) return;
    // The shortest phone has no room under the field for a long line of the radio.
    const { width, height } = boxOf(document.body);
    const mayLieOnField = !element.closest(".radio") || (width < height && height < 600);
    const cover = [...document.querySelectorAll(SURFACES)].find(
      (surface) =>
        !surface.contains(element) &&
        !(surface.id === "field" && mayLieOnField) &&
        overlaps(box, boxOf(surface)),
    );
    return cover && `overlaps the ${cover.id || nameOf(cover)}`;
  }

  function* misfits({ zoomed }) {
    for (const { element, text, box } of words()) {
      const { webkitTextFillColor, textShadow } = getComputedStyle(element);
      if (webkitTextFillColor === "rgba(0, 0, 0, 0)" && textShadow === "none") yield `"${text}" has no ink`;
      const fault = !element.closest(".notice") && faultOf(element, box, zoomed);
      if (fault) yield `"${text}" ${fault}`;
    }
    for (const button of document.querySelectorAll("#ui button")) {
      if (isUnseen(button)) continue;
      const box = boxOf(button);
      const isSmall = !zoomed && Math.round(Math.min(box.width, box.height)) < TARGET_PX;
      const fault = isSmall ? "is too small" : faultOf(button, box, zoomed);
      if (fault) yield `the button "${button.ariaLabel ?? button.textContent}" ${fault}`;
    }
  }

  const found = sizes.flatMap((size) => {
    document.body.style.cssText = `width: ${size.width}px; height: ${size.height}px`;
    return [...new Set(misfits(size))].map((misfit) => `${size.width}×${size.height}: ${misfit}`);
  });
  document.body.style.cssText = "";
  return found;
}
