// A browser for the store's unit tests: tabs that share fake storage, and ways for that storage to fail.
//
// The store keeps its state in its modules. So it is bundled once, and each tab runs the bundle with globals of its own.

import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import * as core from "../../dist/api/dragon-island.js";

core.initSync({ module: readFileSync("dist/api/dragon-island_bg.wasm") });

const [{ text: bundle }] = buildSync({
  stdin: {
    contents: readdirSync("www/store")
      .map((name) => `export * from "./www/store/${name}";`)
      .join("\n"),
    resolveDir: ".",
  },
  bundle: true,
  format: "iife",
  globalName: "store",
  external: ["#core"],
  write: false,
}).outputFiles;

export const fixture = (path) => readFileSync(`tests/fixtures/${path}`, "utf8");

/** As in a browser, the items are the object's own properties. */
class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class Browser {
  indexedDB = new IDBFactory();
  localStorage = new FakeStorage();
  timesAskedToPersist = 0;
  #channels = new Set();
  #time = 1_900_000_000_000;

  /** @param stored what localStorage holds at first */
  constructor(stored = {}) {
    Object.assign(this.localStorage, stored);
  }

  /** The keys of localStorage that note a write which is not finished. */
  get notes() {
    return Object.keys(this.localStorage).filter((key) => key.includes("/noted-"));
  }

  /** Opens a tab, and loads the store in it as the page does. Any of its globals can be replaced. */
  async open(replaced = {}) {
    const [channels, ownChannels] = [this.#channels, []];
    const globals = {
      indexedDB: this.indexedDB,
      localStorage: this.localStorage,
      sessionStorage: new FakeStorage(),
      document: new EventTarget(),
      navigator: { storage: { persist: async () => this.timesAskedToPersist++ } },
      // No two moments are alike, and the store's patience never runs out unless a test says so.
      Date: { now: () => ++this.#time },
      setTimeout() {},
      BroadcastChannel: class {
        constructor(name) {
          this.name = name;
          channels.add(this);
          ownChannels.push(this);
        }
        postMessage(data) {
          for (const other of channels) {
            if (other !== this && other.name === this.name) setImmediate(other.onmessage, { data });
          }
        }
      },
      require: () => core,
      ...replaced,
    };
    const store = compileFunction(`${bundle}; return store;`, Object.keys(globals))(...Object.values(globals));
    const tab = new Tab(store, globals.document, () => {
      for (const channel of ownChannels) channels.delete(channel);
      return this.open({ sessionStorage: globals.sessionStorage });
    });
    await store.openStore(() => tab.damageReports++);
    return tab;
  }

  /** Opens a tab whose database never answers. */
  openUnanswered() {
    const silent = { open: () => Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} }) };
    return this.open({ indexedDB: silent, setTimeout: (run, _, value) => setImmediate(run, value) });
  }

  /** Opens a tab in which the browser forbids all storage. */
  openBlocked() {
    return this.open({ indexedDB: undefined, localStorage: undefined, sessionStorage: undefined });
  }
}

class Tab {
  forks = 0;
  damageReports = 0;

  constructor(store, document, reload) {
    this.store = store;
    this.reload = reload;
    this.returnTo = () => document.dispatchEvent(new Event("visibilitychange"));
  }

  /** Starts a game, as its screen does. Games of one `setupId` are on one map. */
  async start(label, { setupId = this.store.newId(), setup = `map of ${label}\n` } = {}) {
    const game = new Writing(this, "dungeon", undefined, { label, setupId, text: "", seal: "" }, setup);
    await game.save({ isSpare: true });
    return game;
  }

  async startDraft(text) {
    const draft = new Writing(this, "draft", undefined, { label: "Draft", text });
    await draft.save();
    return draft;
  }

  /** Carries on with the game or draft that a visit returns to. */
  async resume(kind = "dungeon") {
    const { row, setup } = await this.store.withSetup(await this.store.latestRow(kind));
    const { label, setupId, text, seal } = row;
    return new Writing(this, kind, row, { label, setupId, text, seal }, setup);
  }

  /** The text of each row that is not deleted, newest first. */
  async texts() {
    return (await this.store.allRows()).filter((row) => !row.isDeleted).map((row) => row.text);
  }

  async backup() {
    return JSON.parse(await this.store.exportAll());
  }

  /** Gives how many games and drafts were new. */
  async import(backup) {
    const file = new Blob([typeof backup === "string" ? backup : JSON.stringify(backup)]);
    return (await this.store.importAll(file)).added;
  }
}

/** A game or a draft that is open in a tab. */
class Writing {
  constructor(tab, kind, row, content, setup) {
    this.writer = new tab.store.RowWriter(kind, row, () => tab.forks++);
    this.content = { detail: "", ...content };
    this.setup = setup;
  }

  get id() {
    return this.writer.id;
  }

  get text() {
    return this.content.text;
  }

  save(summary) {
    return this.writer.write({ ...this.content, isSpare: false, ...summary }, this.setup);
  }

  /** Takes a new set-up, as a game does when it was stored in an earlier format. */
  changeFormat() {
    this.content.setupId += ", later";
    this.setup = `later ${this.setup}`;
  }

  /** Each character is one move, or one key. */
  async add(characters) {
    for (const character of characters) {
      this.content.text += character;
      await this.save();
    }
  }
}

export const setupsIn = (tab) => tab.store.transact((transaction) => transaction.objectStore("setups").getAll());

export const nextChange = (target) => new Promise((resolve) => target.addEventListener("change", resolve));

/** A win of that day's hunt. */
export const stint = (date, more) => ({
  id: `stint-${date}`,
  game: `game-${date}`,
  map: `map-${date}`,
  resultKey: `hunt-${date}`,
  date,
  startedAt: Date.parse(date),
  endedAt: Date.parse(date) + 1000,
  helpBefore: {},
  helpAfter: {},
  win: { moves: 10, par: 10, day: date },
  ...more,
});

/** Makes methods of every object store throw, until the test ends or the function that this returns is called. */
function breakMethods(t, errorName, methods) {
  const mocks = methods.map((method) =>
    t.mock.method(IDBObjectStore.prototype, method, () => {
      throw new DOMException("broken by the test", errorName);
    }),
  );
  return () => {
    for (const { mock } of mocks) mock.restore();
  };
}

export const fillStorage = (t) => breakMethods(t, "QuotaExceededError", ["put"]);

/** From now on, localStorage takes nothing that would make it larger. */
export function fillLocalStorage(t, { localStorage }) {
  const size = (items) => JSON.stringify(items).length;
  const room = size(localStorage);
  t.mock.method(FakeStorage.prototype, "setItem", function (key, value) {
    if (this === localStorage && size({ ...this, [key]: value }) > room)
      throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  });
}
export const breakReads = (t, ...methods) => breakMethods(t, "UnknownError", methods);

/** Starts `write`, whose transaction never ends, as when the tab closes first. */
export async function cutShort(t, write) {
  const never = () => new Promise(() => {});
  const { mock } = t.mock.method(IDBDatabase.prototype, "transaction", () => ({
    objectStore: () => ({ get: never }),
    addEventListener() {},
  }));
  write();
  while (mock.callCount() === 0) await new Promise(setImmediate);
  mock.restore();
}
