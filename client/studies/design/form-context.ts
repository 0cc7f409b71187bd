import { createContext, use } from 'react';
import type { Mistake } from '../../../shared/protocol/studies.ts';
import { valueAt, type Path } from './edit-yaml.ts';

/** The part of JSON Schema that a study file's uses. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: string;
  enum?: string[];
  format?: string;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
}

export interface Place {
  schema: Schema;
  path: Path;
  /** What an emptied control writes. Without it, the field is removed. */
  blank?: null;
}

export interface DesignForm {
  values: Record<string, unknown>;
  mistakes: Mistake[];
  guards: string[];
  set(...changes: [Path, unknown][]): void;
  /** Puts an entry of a list at another index. With a value, that is added as the entry first. */
  move(list: Path, from: number, to: number, added?: unknown): void;
}

export const FormContext = createContext<DesignForm | null>(null);

/** As a mistake names it: "steps[2].items[0].correct". */
const fieldOf = (path: Path) =>
  path
    .map((key, index) =>
      typeof key === 'number'
        ? `[${key}]`
        : /[^\w$]/.test(key)
          ? `[${JSON.stringify(key)}]`
          : index
            ? `.${key}`
            : key,
    )
    .join('');

export const isWithin = ({ field }: Mistake, path: Path): boolean =>
  field.startsWith(fieldOf(path)) && /^($|[.[])/.test(field.slice(fieldOf(path).length));

export const useForm = () => use(FormContext) as DesignForm;

export function useField({ path, blank }: Pick<Place, 'path' | 'blank'>) {
  const form = useForm();
  const within = form.mistakes.filter((mistake) => isWithin(mistake, path));
  const name = `${fieldOf(path)} `;
  // Beside its own control, a mistake need not spell out its path.
  const say = (message?: string) =>
    message?.startsWith(name) ? `This ${message.slice(name.length)}` : message;
  return {
    form,
    value: valueAt(form.values, path),
    change: (value: unknown) => form.set([path, value ?? blank]),
    /** The first mistake in it, or in anything that it holds. */
    fault: say(within[0]?.message),
    ownFault: say(within.find(({ field }) => field === fieldOf(path))?.message),
  };
}
