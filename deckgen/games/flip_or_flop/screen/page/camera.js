// The device's camera, with left and right swapped. Its picture goes nowhere but to the screen.

import { element } from "/dom.js";
import { say } from "/screen/site.js";

/** Gives nothing if there is none, or the browser or the player refuses it. @param {AbortSignal} signal */
export async function reversedCamera(signal) {
  const video = { facingMode: "environment" };
  const stream = await navigator.mediaDevices?.getUserMedia({ video }).catch(() => undefined);
  if (!stream) return null;
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  return element("video", { srcObject: stream, muted: true, playsInline: true, ariaLabel: say("camera") });
}
