// Who is signed in. All tabs of a browser share one session, so each tells the others when it changes that.

import { Refused, faultOf, send } from "./api.js";
import { t } from "./words.js";

const LEFT = "signedOut";
const otherTabs = new BroadcastChannel("session");
let leaving = null;

export const whenChangedElsewhere = (react) => otherTabs.addEventListener("message", react);

export async function auth(route, body) {
  const response = await send(`auth/${route}`, { body });
  if (response.ok) return response.json().catch(() => null);
  const { code, message } = await faultOf(response);
  throw new Refused(code, code >= 500 ? t("error.503") : message);
}

export async function signIn(route, body) {
  // Or its reply could remove the new cookie.
  await leaving;
  await auth(route, body);
  arrived();
}

export function arrived() {
  localStorage.removeItem(LEFT);
  otherTabs.postMessage("in");
}

/** Only the gateway can remove the cookie. Out of its reach, the page stays shut and asks again before anything else. */
export function signOut() {
  localStorage.setItem(LEFT, "asked");
  otherTabs.postMessage("out");
  finishSigningOut();
}

function finishSigningOut() {
  leaving ??= auth("sign-out", {})
    .then(() => isLeaving() && localStorage.setItem(LEFT, "done"))
    .catch(() => {})
    .finally(() => (leaving = null));
}

/** Whether the last person here signed out, so that the next one is someone else. */
export const wasLeft = () => localStorage.getItem(LEFT) !== null;
export const isLeaving = () => localStorage.getItem(LEFT) === "asked";

/** The person with their present rights, or null. Throws if that cannot be told. */
export async function whoIsHere() {
  if (isLeaving()) {
    finishSigningOut();
    return null;
  }
  const response = await send("v1/me");
  if (response.status === 401) return null;
  if (!response.ok) throw new Refused(response.status, t("error.503"));
  return response.json();
}
