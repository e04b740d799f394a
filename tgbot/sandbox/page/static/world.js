// What the page knows, and how it asks the sandbox to act.

export const world = { bot: null, people: new Map(), panes: new Map() };

/** Resolves with the action's result, or rejects with words fit to show. */
export async function act(name, fields) {
  const response = await fetch(`actions/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  }).catch(() => {
    throw new Error("The sandbox is not running.");
  });
  const result = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(result.error ?? `The sandbox answered ${response.status}.`);
  return result;
}
