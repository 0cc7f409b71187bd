/** Reads rows by a rising key, a page at a time. `read` sorts by that key, and sets the size of a page. */
export async function* paged<Name extends string, Key, Row extends Record<Name, NoInfer<Key>>>(
  name: Name,
  start: Key,
  read: (after: Key) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(start); rows.length > 0; rows = await read((rows.at(-1) as Row)[name]))
    yield rows;
}
