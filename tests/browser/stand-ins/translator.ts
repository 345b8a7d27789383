/**
 * Chrome's page translation. Each text node is swapped for two nested <font> elements, now and whenever text
 * is added, except under `translate="no"`. Its "language" is the same words in «guillemets».
 */
export function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent.translate || !text.data.trim() || parent.closest("font, textarea, noscript")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
      text.replaceWith(font);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
