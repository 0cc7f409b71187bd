/** Work that grows with a tournament. It yields wherever it may be put aside, so that a server can do it in slices. */
export type Steps<Value> = Generator<void, Value>;

export function* mapInSteps<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item, index: number) => Value,
): Steps<Value[]> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    values.push(valueOf(item, index));
    yield;
  }
  return values;
}
