// Talking to the service, and making elements. Text only ever goes in as text.

export class Refused extends Error {}

export async function request(path, { headers, accepted = [], seconds = 30, ...options } = {}) {
  const token = localStorage.getItem("mot-token");
  headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers };
  const response = await fetch(path, { ...options, headers, signal: AbortSignal.timeout(1000 * seconds) }).catch(() => {
    throw new Error("the service does not answer");
  });
  if (response.status === 401) throw new Refused("you are not signed in");
  if (response.ok || accepted.includes(response.status)) return response;
  throw new Error((await response.json().catch(() => ({}))).detail ?? "the service does not answer");
}

export async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path, { seconds: 600 })).blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export const getJson = async (path, options) => (await request(path, options)).json();
export const cameraPath = (name, part) => `api/cameras/${encodeURIComponent(name)}/${part}`;
export const find = (selector) => document.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Runs a task again and again while the page is in view, never two at once.
export async function repeat(milliseconds, task) {
  for (;;) {
    if (!document.hidden) await task().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}
