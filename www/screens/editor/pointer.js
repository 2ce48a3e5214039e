// Drawing by finger or mouse. A drag that starts on a room carries it. Any other pans, and two fingers always zoom.

import { GAP } from "../../map-view/arrange.js";
import { distance } from "../../map-view/geometry.js";
import { roomNear } from "./targets.js";

/** @import { Point } from "../../map-view/types.js" */
/** @import { Sketch } from "./sketch.js" */

const PIXELS_OF_WOBBLE = { mouse: 5, finger: 17 };
/** Below this scale a finger cannot pick out one room, so a tap zooms in and every drag pans. */
const LEAST_SCALE_FOR_A_FINGER = 0.3;

/** @param {Sketch} sketch */
export function listenForPointer(sketch) {
  const { mapView } = sketch;
  const { element } = mapView;
  /** @type {{ client: Point, at: Point, room?: string, isTooSmall: boolean, isDrag?: boolean } | undefined} */
  let press;

  const end = () => {
    press = undefined;
    mapView.isPanHeld = false;
    sketch.putBack();
  };

  element.addEventListener("pointerdown", (event) => {
    sketch.cursor = undefined;
    end();
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return;
    const at = mapView.pointAt(event);
    const isTooSmall = event.pointerType === "touch" && mapView.scale < LEAST_SCALE_FOR_A_FINGER;
    const room = sketch.isDrawable && !isTooSmall ? roomNear(mapView.points, at, GAP / 2) : undefined;
    press = { client: { x: event.clientX, y: event.clientY }, at, room, isTooSmall };
    mapView.isPanHeld = Boolean(room);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!press) return;
    const wobble = PIXELS_OF_WOBBLE[event.pointerType === "mouse" ? "mouse" : "finger"];
    press.isDrag ||= distance(press.client, { x: event.clientX, y: event.clientY }) > wobble;
    if (press.isDrag && press.room) sketch.carry(press.room, mapView.pointAt(event));
  });
  element.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!press) return;
    // A room that is let go off the picture would land out of sight, so it goes back.
    if (press.isDrag && element.contains(document.elementFromPoint(clientX, clientY))) sketch.letGo();
    else if (!press.isDrag && press.isTooSmall) mapView.zoomTo(press.at);
    else if (!press.isDrag) sketch.tap(press.at);
    end();
  });
  element.addEventListener("pointercancel", end);
}
