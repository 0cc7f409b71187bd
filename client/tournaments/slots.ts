/** Keeps each tile where it is for as long as it `stays`, and gives the free places to waiting matches. */
export function fillSlots(
  slots: (string | null)[],
  live: string[],
  stays: (id: string) => boolean,
  most: number,
) {
  const waiting = live.filter((id) => !slots.includes(id));
  const filled = [...slots.map((id) => (id && stays(id) ? id : (waiting.shift() ?? null))), ...waiting].slice(
    0,
    most,
  );
  return filled.slice(0, filled.findLastIndex(Boolean) + 1);
}
