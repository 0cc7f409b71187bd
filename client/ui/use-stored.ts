import { useMemo, useSyncExternalStore } from 'react';

const PREFIX = 'counteroffer:';
/** Holds what the browser refused to store, so that the page still works with storage full or blocked. */
const unsaved = new Map<string, string | null>();

function readText(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

const parse = <Value>(text: string | null) => (text === null ? undefined : (JSON.parse(text) as Value));

export const readStored = <Value>(key: string): Value | undefined => parse(readText(key));

/** Storing `undefined` removes the key. */
export function store(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

function subscribe(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** State that outlives a reload and is the same in every tab. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const text = useSyncExternalStore(subscribe, () => readText(key));
  return [useMemo(() => parse<Value>(text), [text]), (value) => store(key, value)];
}
