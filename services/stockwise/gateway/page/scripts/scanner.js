// A barcode scanner types like a keyboard, wherever the focus happens to be. Only its speed tells it from a person.

const PAUSE_MS = 200;
const SLOWEST_MS_A_KEY = 70;
const CODE = /^(?=.*\d)[!-~]{4,}$/;
/** Where a scan is meant as text: it may finish a question, fill in a form or search a list. */
const TAKES_SCANS = "#question, dialog, .screen :is(input, textarea, select), .sign-in";

let burst = null;
let onScan = () => {};

export const whenScanned = (handler) => (onScan = handler);

function note({ target, timeStamp }, typed) {
  const isWhole = typed.length > 1;
  if (burst?.target !== target || isWhole || burst.isWhole || timeStamp - burst.last > PAUSE_MS) {
    burst = { target, before: target.value, first: timeStamp, text: "", isWhole };
  }
  burst.text += typed;
  burst.last = timeStamp;
}

function finish(event) {
  const { target, before, first, last, text } = burst;
  burst = null;
  const isQuick = event.timeStamp - last <= PAUSE_MS && last - first <= SLOWEST_MS_A_KEY * (text.length - 1);
  if (!isQuick || !CODE.test(text) || target !== event.target || target.closest(TAKES_SCANS)) return;
  event.preventDefault();
  event.stopPropagation();
  if (target.matches("input, textarea")) target.value = before;
  onScan(text);
}

function onKey(event) {
  if (event.key === "Enter" && burst) return finish(event);
  if (event.key?.length !== 1 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key !== " " && !event.target.closest("input, textarea, select, dialog")) document.getElementById("question")?.focus();
  note({ target: document.activeElement, timeStamp: event.timeStamp }, event.key);
}

addEventListener("keydown", onKey, { capture: true });
// A handheld's built-in scanner puts the whole code in at once.
addEventListener("beforeinput", (event) => event.inputType === "insertText" && event.data?.length > 1 && note(event, event.data));
