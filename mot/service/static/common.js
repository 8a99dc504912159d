// Talking to the service, and making elements. Text only ever goes in as text.

export class Refused extends Error {}

export async function request(path, options = {}) {
  const token = localStorage.getItem("mot-token");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...options, headers, signal: AbortSignal.timeout(30000) });
  if (response.status === 401) throw new Refused();
  if (!response.ok && path !== "health") throw new Error((await response.json()).detail);
  return response;
}

export const getJson = async (path) => (await request(path)).json();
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
