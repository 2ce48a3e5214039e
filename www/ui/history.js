// The browser's history: the screens' addresses, and the extra entry that lets Back close a dialog.
//
// Closing a dialog leaves its entry in place, since going back takes a moment and would undo whatever came next.
// The next dialog or screen takes that entry over, and Back passes through it.

/**
 * Pairs the dialog's entry, while that is the current one, with the one under it.
 * @type {number | undefined}
 */
let cover = history.state?.covers;

export function addDialogEntry() {
  if (cover) return;
  cover = Date.now();
  history.replaceState({ coveredBy: cover }, "");
  history.pushState({ covers: cover }, "");
}

/** @param {string} route */
export const replaceAddress = (route) => history.replaceState(history.state, "", `#/${route}`);

/** @param {string} route */
export function pushAddress(route) {
  history[cover ? "replaceState" : "pushState"](null, "", `#/${route}`);
  cover = undefined;
}

/** @param {() => boolean} closeDialog returns whether one was open */
export function onBack(closeDialog) {
  addEventListener("popstate", ({ state }) => {
    const hasLeftCover = cover && state?.coveredBy === cover;
    cover = state?.covers;
    if (hasLeftCover && !closeDialog()) history.back();
  });
}
