// Every stint as one text that can be sent through a chat or a mail, and merging such a text in.

import { isStint } from "./backup.js";
import { transact, whyNotStored } from "./database.js";
import { attempt } from "./local.js";
import { refreshAllTabs } from "./open.js";
import { storeStintsFrom } from "./stints.js";

/** @import { StoredStint } from "./database.js" */

const FORMAT = 1;
const MOST_BYTES_EXPANDED = 16 * 2 ** 20;
/** Room for the mail or the message that the text may come in. */
const LONGEST_PREAMBLE = 40_000;

/** These three are matched against a text that has been through `squeeze`. */
const HEADING = /DragonIslandresults,format(\d+):/;
const BODY = /^([A-Za-z\d+/=]*)\(end\)/;
const END_OF_A_BODY = /[A-Za-z\d+/=]{40}\(end\)/;

const DAMAGED = "These results have been cut short or changed. Copy them again, as far as “(end)”.";
const TOO_LARGE = "These results are too large for a text. “Export everything” can move them.";

/**
 * Takes out what a mail or a chat may have put in: white space, quoting marks, and invisible characters.
 * @param {string} text
 */
const squeeze = (text) => text.replace(/[\s>\p{Cf}]+/gu, "");

/** @param {string} text */
export const holdsResults = (text) => HEADING.test(squeeze(text.slice(0, LONGEST_PREAMBLE)));

/** @param {StoredStint[]} stints */
export async function packResults(stints) {
  const json = new Blob([JSON.stringify(stints)]);
  if (json.size > MOST_BYTES_EXPANDED) throw new Error(TOO_LARGE);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  // This is not the URL-safe Base64 of links, as chats take an underscore for the start of italics.
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `Dragon Island results, format ${FORMAT}: ${base64} (end)`;
}

/**
 * Stops as soon as the limit is passed. The checksum of zlib finds any damage.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {number} mostBytes
 */
async function expand(packed, mostBytes) {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (;;) {
    const { value, done } = await reader.read().catch(() => Promise.reject(new Error(DAMAGED)));
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new Error(TOO_LARGE);
    }
  }
}

/**
 * The Base64 of each different text of results in what was pasted.
 * @param {string} text
 */
function bodiesIn(text) {
  const [before, ...pieces] = squeeze(text).split(HEADING);
  const bodies = new Set();
  const otherWords = [before];
  for (let at = 0; at < pieces.length; at += 2) {
    if (Number(pieces[at]) > FORMAT) throw new Error("These results are from a newer Dragon Island. Paste them there.");
    const [whole, body] = pieces[at + 1].match(BODY) ?? [];
    if (!whole || !body) throw new Error(DAMAGED);
    bodies.add(body);
    otherWords.push(pieces[at + 1].slice(whole.length));
  }
  // A text that has lost its heading must not be passed over as other words.
  if (bodies.size === 0 || otherWords.some((words) => END_OF_A_BODY.test(words))) throw new Error(DAMAGED);
  return bodies;
}

/**
 * @param {string} text
 * @returns {Promise<StoredStint[][]>} the stints of each text of results in it
 */
async function unpackResults(text) {
  const all = [];
  let bytesLeft = MOST_BYTES_EXPANDED;
  for (const base64 of bodiesIn(text)) {
    const packed = attempt(() => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    if (!packed) throw new Error(DAMAGED);
    const expanded = await expand(packed, bytesLeft);
    bytesLeft -= expanded.size;
    const json = await expanded.text();
    const stints = attempt(() => JSON.parse(json));
    if (!Array.isArray(stints) || !stints.every(isStint)) throw new Error(DAMAGED);
    all.push(stints);
  }
  return all;
}

/**
 * Adds all that is new in every text that the file holds, or nothing if it rejects.
 * @param {Blob} file
 * @returns {Promise<number>} on how many maps something was new
 */
export async function importResults(file) {
  const texts = await unpackResults(await file.text());
  const maps = new Set();
  await transact(async (transaction) => {
    for (const stints of texts) for (const { map } of await storeStintsFrom(transaction, stints)) maps.add(map);
  }).catch(() => Promise.reject(new Error(`No results were added. ${whyNotStored()}`)));
  await refreshAllTabs();
  return maps.size;
}
