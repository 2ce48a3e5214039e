// Rendering that survives a browser's translator.
//
// A translator puts elements of its own in place of text nodes. lit-html holds on to those nodes, so it would go on
// writing to text that is no longer in the page. Here each one is put back where it was, but empty, beside its
// translation. When a render changes that element, the translation goes and the words return, to be translated afresh.

import { render as renderWithLit } from "lit-html";

/**
 * What a translator has done within one element.
 * @typedef {{ words: Map<Text, string>, standIns: Set<Node> }} Translation
 */

/** @type {WeakMap<Node, Translation>} */
const translations = new WeakMap();
const observer = new MutationObserver(putTextBack);

/**
 * @param {unknown} template
 * @param {HTMLElement} host
 */
export function render(template, host) {
  putTextBack(observer.takeRecords());
  observer.observe(host, { childList: true, characterData: true, subtree: true });
  renderWithLit(template, host);
  const changes = observer.takeRecords();
  for (const { target } of changes)
    translations.get(target.parentNode ?? target)?.words.delete(/** @type {Text} */ (target));
  for (const { target } of changes) untranslate(target instanceof Text ? target.parentNode : target);
  observer.takeRecords();
}

/** @param {MutationRecord[]} changes those that no render made */
function putTextBack(changes) {
  const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  /** @type {Node[]} */
  const givenUp = [];
  /** @type {Text[]} */
  const returned = [];
  // The latest is undone first, so that each node's neighbour is back in place before it.
  for (const { target, removedNodes, previousSibling } of changes.toReversed()) {
    for (const node of [...removedNodes].reverse()) {
      const translation = translations.get(target) ?? { words: new Map(), standIns: new Set() };
      if (translation.standIns.has(node)) givenUp.push(target);
      else if (node instanceof Text && !added.has(node)) {
        translations.set(target, translation);
        if (node.data) translation.words.set(node, node.data);
        node.data = "";
        target.insertBefore(
          node,
          previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild,
        );
        returned.push(node);
      }
    }
  }
  // lit-html looks for a text straight after its marker, so each goes before its translation.
  for (const node of returned) {
    while (node.previousSibling && added.has(node.previousSibling)) node.previousSibling.before(node);
  }
  for (const node of added) {
    const translation = node.parentNode && translations.get(node.parentNode);
    if (!translation?.words.has(/** @type {Text} */ (node))) translation?.standIns.add(node);
  }
  // The translator has taken its own work away, as for "Show original".
  givenUp.forEach(untranslate);
  observer.takeRecords();
}

/** @param {Node | null} element */
function untranslate(element) {
  const translation = element && translations.get(element);
  if (!translation) return;
  translations.delete(element);
  for (const node of translation.standIns) node.parentNode?.removeChild(node);
  for (const [node, words] of translation.words) node.data = words;
}
