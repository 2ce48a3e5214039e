// Telling a map from the other things that can be pasted or dropped on the editor: a link, a save, a backup or results.

import { savedGameKind } from "../../engine/core.js";
import { beginsBackup, isBackup } from "../../store/backup.js";
import { holdsResults, isResultsText } from "../../store/results-text.js";
import { BYTES_THAT_NAME_A_SAVE, kindOfSave } from "../../ui/files.js";
import { routeIn } from "../../ui/links.js";

/** @param {Blob} file */
export const isGameFile = async (file) =>
  Boolean(await kindOfSave(file)) || (await isBackup(file)) || isResultsText(file);

/** @param {string} text */
export const isGameText = (text) =>
  Boolean(savedGameKind(text.slice(0, BYTES_THAT_NAME_A_SAVE)) ?? routeIn(text)) ||
  beginsBackup(text) ||
  holdsResults(text);
