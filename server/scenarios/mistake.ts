export type Path = PropertyKey[];

/** What the schema cannot see. `message` follows the field's name: "must be above zero". */
export class Mistake extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}
