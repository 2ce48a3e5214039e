// The browser's history: the screens' addresses, and the extra entry that lets Back close a dialog.
//
// Closing a dialog leaves its entry in place, since going back takes a moment and would undo whatever came next.
// The next dialog or screen takes that entry over, and Back and Forward pass through it.

/**
 * A token that is set while the current entry is a dialog's. That entry holds it as `covers`, and the entry before it
 * as `coveredBy`.
 * @type {number | undefined}
 */
let dialogToken = history.state?.covers;
/**
 * The token of the dialog's entry that comes next, if one does.
 * @type {number | undefined}
 */
let tokenAhead = history.state?.coveredBy;

export function addDialogEntry() {
  if (dialogToken) return;
  dialogToken = Date.now();
  tokenAhead = undefined;
  history.replaceState({ coveredBy: dialogToken }, "");
  history.pushState({ covers: dialogToken }, "");
}

/** @param {string} route */
export const replaceAddress = (route) => history.replaceState(history.state, "", `#/${route}`);

/** @param {string} route */
export function pushAddress(route) {
  if (dialogToken) history.replaceState(null, "", `#/${route}`);
  else history.pushState(null, "", `#/${route}`);
  dialogToken = tokenAhead = undefined;
}

/**
 * Stays at this address, in a new entry from which Back leads to `route`.
 * @param {string} route
 */
export function leadBackTo(route) {
  const here = location.hash.slice(2);
  history.replaceState(null, "", `#/${route}`);
  dialogToken = undefined;
  pushAddress(here);
}

/** @param {() => boolean} closeDialog returns whether one was open */
export function onBack(closeDialog) {
  addEventListener("popstate", ({ state }) => {
    const hasLeftDialogEntry = dialogToken && state?.coveredBy === dialogToken;
    const hasComeForwardToOne = tokenAhead && state?.covers === tokenAhead;
    [dialogToken, tokenAhead] = [state?.covers, state?.coveredBy];
    if (hasLeftDialogEntry && !closeDialog()) history.back();
    if (hasComeForwardToOne) history.forward();
  });
}
