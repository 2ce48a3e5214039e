// The second tap of a double tap must not press whatever has taken the first one's place.

/** @param {EventTarget | null} target */
const labelOf = (target) => (target instanceof Element ? target.closest("button, a, summary")?.textContent : undefined);

export function ignoreStrayTaps() {
  /** @type {string | null | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const label = labelOf(event.target);
    if (event.detail <= 1) first = label;
    else if (label && label !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}
