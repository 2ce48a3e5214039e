// Scripts that run in each page before the game does, so that no verdict depends on the machine's speed or its date.
// Playwright sends each function to the page as text, so neither can use anything from outside its own body.

/** Moves the page's date by `offset` milliseconds. Time goes on from there. */
export function shiftDate(offset) {
  const RealDate = Date;
  const now = () => RealDate.now() + offset;
  window.Date = new Proxy(RealDate, {
    construct: (_, args, subclass) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], subclass),
    get: (_, key) => (key === "now" ? now : RealDate[key]),
  });
}

/**
 * Keeps track of all the work that the page has begun, and gives the tests `window.watched`.
 *
 * A brief timer, such as the editor's pause in typing, counts as work. A longer one fires only when a test passes the
 * time. So a notice never fades, a bot never plays, a click never becomes a long press and no progress bar appears
 * merely because the machine is slow.
 */
export function watchWork() {
  const MS_OF_A_SLOW_CLOCK = 10_000;
  const MS_OF_A_BRIEF_TIMER = 200;
  /** A promise for each piece of work that is under way. */
  const underWay = new Set();
  const timers = new Map();
  const frames = new Set();

  function track(promise) {
    const forget = () => underWay.delete(ended);
    const ended = promise.then(forget, forget);
    underWay.add(ended);
  }

  const firstEvent = (target, ...types) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, { once: true });
    });

  /** Calls `listener` with the result and the receiver after each call of a method. */
  function afterEach(owner, name, listener) {
    const method = owner[name];
    owner[name] = function (...args) {
      const result = method.apply(this, args);
      listener(result, this);
      return result;
    };
  }

  /** Playwright's clock replaces the timer functions and runs on the old ones, so only the latest is intercepted. */
  function intercept(name, handler) {
    let latest;
    const set = (inner) => {
      const outer = (...args) => (outer === latest ? handler(inner, ...args) : inner(...args));
      latest = outer;
    };
    set(window[name].bind(window));
    Object.defineProperty(window, name, { get: () => latest, set });
  }

  for (const [owner, ...names] of [
    [window, "fetch"],
    [Response.prototype, "arrayBuffer", "text"],
    [Blob.prototype, "arrayBuffer", "text"],
    [ReadableStreamDefaultReader.prototype, "read"],
    [WebAssembly, "compileStreaming", "instantiate"],
    // A blank page has no clipboard.
    [window.Clipboard?.prototype ?? {}, "writeText", "readText"],
  ]) {
    for (const name of names) afterEach(owner, name, track);
  }
  afterEach(IDBFactory.prototype, "open", (request) => track(firstEvent(request, "success", "error", "blocked")));
  afterEach(IDBDatabase.prototype, "transaction", (transaction) => track(firstEvent(transaction, "complete", "abort")));
  afterEach(History.prototype, "back", () => track(firstEvent(window, "popstate")));

  // A job lasts until the worker gives its last reply, or until the page ends the worker.
  const terminated = new WeakSet();
  afterEach(Worker.prototype, "postMessage", (_, worker) => {
    if (!terminated.has(worker)) track(firstEvent(worker, "jobend"));
  });
  afterEach(Worker.prototype, "terminate", (_, worker) => {
    terminated.add(worker);
    worker.dispatchEvent(new Event("jobend"));
  });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (!["started", "progress"].includes(data.type)) this.dispatchEvent(new Event("jobend"));
      });
    }
  };

  intercept("setTimeout", (set, callback, ms = 0, ...args) => {
    const isBrief = ms <= MS_OF_A_BRIEF_TIMER;
    const fire = () => {
      clearTimeout(id);
      callback(...args);
    };
    const id = set(() => isBrief && fire(), ms);
    timers.set(id, { fire, isBrief, msLeft: ms });
    return id;
  });
  // The page's slow clocks are never stopped. They also tick through `passTime`, so that no test waits for one.
  intercept("setInterval", (set, callback, ms) => {
    const id = set(callback, ms);
    const fire = () => {
      timers.get(id).msLeft = ms;
      callback();
    };
    if (ms >= MS_OF_A_SLOW_CLOCK) timers.set(id, { fire, isBrief: false, msLeft: ms });
    return id;
  });
  intercept("clearTimeout", (clear, id) => {
    timers.delete(id);
    clear(id);
  });
  intercept("requestAnimationFrame", (request, callback) => {
    const id = request((time) => {
      frames.delete(id);
      callback(time);
    });
    frames.add(id);
    return id;
  });
  intercept("cancelAnimationFrame", (cancel, id) => {
    frames.delete(id);
    cancel(id);
  });

  const soonest = (list) => list.toSorted((a, b) => a.msLeft - b.msLeft)[0];

  /** Waits for a frame, and then for the tasks queued so far, such as a `hashchange`. No fake clock can stop either. */
  const nextFrame = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        scheduler.postTask(resolve, { priority: "user-visible" });
      });
      observer.observe(document.documentElement);
    });

  /** Waits until the page has nothing left to do. A brief timer is fired early, once all else is done. */
  async function settle() {
    for (;;) {
      await Promise.all(underWay);
      const before = performance.now();
      await nextFrame();
      const isClockPaused = performance.now() === before;
      if (underWay.size > 0 || (frames.size > 0 && !isClockPaused)) continue;
      const timer = soonest([...timers.values()].filter(({ isBrief }) => isBrief));
      if (!timer) return;
      timer.fire();
    }
  }

  /** Fires each timer that falls due in the next `ms` milliseconds, in order. The date does not change. */
  async function passTime(ms) {
    for (let msLeft = ms; ; ) {
      await settle();
      const next = soonest([...timers.values()].filter((timer) => timer.msLeft <= msLeft));
      const passed = next?.msLeft ?? msLeft;
      for (const timer of timers.values()) timer.msLeft -= passed;
      msLeft -= passed;
      if (!next) return;
      next.fire();
    }
  }

  window.watched = { settle, passTime };
}
