// What moves after a roll. The screen is already up to date, so nothing waits for any of it.

/** @import { TurnView } from "#core" */

const TUMBLE = { duration: 300, easing: "ease-out" };
const FLIGHT = { delay: 280, duration: 420, easing: "ease-in-out" };

/** @param {Element} element */
function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px`, opacity: 1 };
}

/**
 * @param {HTMLElement} screen
 * @param {TurnView | undefined} turn undefined for a race that has just opened, and then nothing moves
 */
export function animateTurn(screen, turn) {
  const [die, flier, cell] = [".die", ".flier", ".piece.latest"].map((part) => screen.querySelector(part));
  const moving = [...screen.querySelectorAll(".piece, .die, .flier")].flatMap((part) => part.getAnimations());
  for (const animation of moving) animation.cancel();
  if (!turn || !die || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  if (cell && turn.gained !== undefined) {
    flier?.animate([boxOf(die), boxOf(cell)], FLIGHT);
    cell.animate({ opacity: [0.15, 0.15] }, FLIGHT.delay + FLIGHT.duration);
    cell.animate({ scale: [1.25, 1] }, { delay: FLIGHT.delay + FLIGHT.duration, duration: 180 });
  } else if (cell && turn.lost !== undefined) {
    // The guard takes it.
    flier?.animate([boxOf(cell), { ...boxOf(die), opacity: 0.2 }], { ...FLIGHT, delay: 0 });
  } else {
    // The piece was found, but is of no use.
    cell?.animate({ rotate: ["0deg", "-12deg", "12deg", "0deg"] }, { ...FLIGHT, delay: 0 });
  }
  if (turn.roll !== undefined) {
    die.animate({ rotate: ["-200deg", "8deg", "0deg"], scale: [0.55, 1.08, 1] }, TUMBLE);
  }
}
