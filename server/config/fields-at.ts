import { z } from 'zod';

type Schema = z.core.$ZodType;

/** The names that a schema takes at a path, in any of its forms. */
export function fieldsAt(schema: Schema, path: PropertyKey[]): string[] {
  const [name, ...rest] = path;
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => fieldsAt(option, path));
  if (schema instanceof z.ZodPipe) return [schema.in, schema.out].flatMap((end) => fieldsAt(end, path));
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) {
    if (name !== undefined) return fieldsAt(schema.valueType, rest);
    return schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
  }
  if (schema instanceof z.ZodObject) {
    if (name === undefined) return Object.keys(schema.shape);
    return Object.hasOwn(schema.shape, name) ? fieldsAt(schema.shape[String(name)], rest) : [];
  }
  return 'innerType' in schema._zod.def ? fieldsAt(schema._zod.def.innerType as Schema, path) : [];
}
