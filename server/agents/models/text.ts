/** At most `length` UTF-16 units, never ending in half a character. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** At most `bytes` of UTF-8. */
export function clipBytes(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, Math.floor(bytes))));
  return text.slice(0, read);
}

/** Line breaks of every kind, and the marks with which chat templates begin a turn: <|im_start|>, [INST]. */
const UNSAFE = /[<\u0085\u2028\u2029]|\[(?=\/?[A-Z_]{3})/g;

/** One line of JSON, which can neither end its quotation early nor pose as another speaker. */
export const quote = (value: unknown): string =>
  JSON.stringify(value).replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Quotes as much of a text as fits. */
export function quoteWithin(text: string, bytes: number): string {
  const quoted = quote(text);
  const size = Buffer.byteLength(quoted);
  if (size <= bytes || text.length <= 1) return quoted;
  return quoteWithin(clip(text, Math.max(1, Math.floor((text.length * bytes) / size))), bytes);
}

/** The engine takes no message that is quite empty. */
export const SILENCE = '…';
