// "Send this hunt": a link to the map, unplayed, as a hunt or for Explore.

import { html, nothing } from "lit-html";
import { askAboutMap, Refused } from "../../engine/engine.js";
import { Dialog } from "../../ui/dialog.js";
import { button, choice, fieldValue } from "../../ui/dom.js";
import { download, fileName } from "../../ui/files.js";
import { canLink, linkRow, OFFLINE_FILE } from "../../ui/share.js";

/** @param {boolean} canBeHunted */
export const sendLabel = (canBeHunted) => (canBeHunted ? "Send this hunt" : "Send this map");

/**
 * A map that cannot be hunted is sent for Explore. This rejects only if it cannot be played at all.
 * @param {() => string | Blob} map
 * @param {string} title
 * @param {((title: string) => void) | undefined} retitle undefined if the map cannot be edited
 */
export async function openSendDialog(map, title, retitle) {
  let mode = "hunt";
  let typed = title;
  const pack = () => askAboutMap((jobs) => jobs.pack(map(), mode === "hunt"));
  /** @type {ReturnType<typeof pack>} */
  let packing = pack().catch((error) => {
    if (!(error instanceof Refused) || error.problems) throw error;
    mode = "explore";
    return pack();
  });
  /** @type {Awaited<typeof packing> | undefined} */
  let packed = await packing;
  const canBeHunted = mode === "hunt";

  /**
   * Waits for the map as it is now, so that a press straight after a change is neither lost nor out of date.
   * @returns {typeof packing}
   */
  async function latest() {
    const awaited = packing;
    await Promise.allSettled([awaited]);
    return awaited === packing ? awaited : latest();
  }
  /** @param {() => void} change */
  const repackAfter = (change) => {
    packed = undefined;
    packing = Promise.resolve().then(change).then(pack);
    dialog.redraw();
    const take = async () => {
      packed = await latest();
    };
    return dialog.redrawAfter(take());
  };
  /** @param {Event} event */
  const onTitle = (event) => {
    typed = fieldValue(event);
    repackAfter(() => retitle?.(typed));
  };
  /** @param {string} chosen */
  const onMode = (chosen) => {
    mode = chosen;
    repackAfter(() => {});
  };
  const save = () =>
    dialog.redrawAfter(latest().then(({ record }) => download(fileName(typed, ".fresh.save.txt"), record)));

  const dialog = new Dialog(sendLabel(canBeHunted), () => {
    const whyNoLink = canLink ? packed?.whyNoLink : OFFLINE_FILE;
    return html`
      ${whyNoLink ? html`<p>${whyNoLink}</p>` : linkRow("Link", packed?.link, true, async () => (await latest()).link)}
      ${retitle ? html`<label class="field">Title<input value=${title} maxlength="255" placeholder="The dungeon" @input=${onTitle}></label>` : nothing}
      ${canBeHunted ? choice("mode", "It opens as", ["hunt", "explore"], mode, onMode) : nothing}
      <p class="muted">${mode === "hunt" ? "Your friend sees every room, but not the dragon." : "It opens in Explore: your friend starts in the dark."}</p>
      ${button("Download it as a file", save)}`;
  });
}
