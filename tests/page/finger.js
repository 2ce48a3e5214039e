// A finger whose taps come at exact times, whatever the speed of the machine.

export async function centreOf(control) {
  // This waits until it has stopped moving.
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** When each player's latest tap was, in milliseconds. It may lie ahead of the real clock. */
const lastTapAt = new WeakMap();

/**
 * One gesture of taps that are `gap` milliseconds apart, a second after the last gesture. Each touch carries its own
 * time, so the machine's speed cannot change a gap. Unless `outrunsPage`, each tap finds the page at rest,
 * and its timers moved on by the gap.
 */
export async function taps(player, points, gap, { outrunsPage = false } = {}) {
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, ms) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: ms / 1000 });
  const start = Math.max(Date.now(), lastTapAt.get(player) ?? 0) + 1000;
  for (const [nth, [x, y]] of points.entries()) {
    const at = start + nth * gap;
    if (nth > 0 && !outrunsPage) await player.passTime(gap);
    // The browser makes a click of a tap some time after the touch has ended.
    const click = await page.evaluateHandle(() => ({
      made: new Promise((resolve) => addEventListener("click", () => resolve(), { capture: true, once: true })),
    }));
    await Promise.all([touch("touchStart", [{ x, y }], at), touch("touchEnd", [], at + 30)]);
    await click.evaluate(({ made }) => made);
    lastTapAt.set(player, at);
    if (!outrunsPage) await player.settle();
  }
  await player.settle();
}
