// The four landmarks, which lead off the road.

import { html, nothing } from "lit-html";
import { LANDMARKS } from "../../island-art/figures.js";
import { count } from "../../ui/dom.js";

/** @import { IslandView, Progress } from "#core" */
/** @import { Landmark } from "../../island-art/layouts.js" */
/** @import { Row } from "../../store/database.js" */

/** @param {Progress} progress */
const inWords = ({ won, total }) => (won === total ? `All ${total} won` : won > 0 && `${won} of ${total} won`);

/**
 * @param {IslandView} view
 * @param {Row[]} rows the stored games and drafts, newest first
 * @returns {{ place: Landmark, face: unknown, go: () => unknown }[]}
 */
export function landmarksOf(view, rows) {
  const race = rows.find((row) => row.kind === "race");
  const drafts = rows.filter((row) => row.kind === "draft" && !row.isSpare).length;
  /** @type {[place: Landmark, name: string, route: string, progress: unknown][]} */
  const all = [
    ["harbour", "Tutorial", "tutorial", inWords(view.tutorial)],
    ["marsh", "Explore", "explore", inWords(view.campaign)],
    ["shed", "Rider race", "riders", race && !race.isSpare && race.detail],
    ["mapmaker", "Map editor", "editor", drafts > 0 && count(drafts, "draft")],
  ];
  return all.map(([place, name, route, progress]) => ({
    place,
    go: () => location.assign(`#/${route}`),
    face: html`<svg class="art" viewBox="-44 -72 88 76" aria-hidden="true">${LANDMARKS[place]}</svg>
      <b>${name}</b> ${progress ? html`<small>${progress}</small>` : nothing}`,
  }));
}
