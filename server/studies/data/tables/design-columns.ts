import type { Package } from '../../../../shared/protocol/terms.ts';
import type { Levels } from '../../../../shared/studies/conditions.ts';
import type { Factor } from '../../../../shared/studies/design.ts';
import type { taskRecord } from '../../terms.ts';
import { latestOf, type Sample } from '../sample.ts';
import { category, id, number, type Columns } from '../table.ts';

// Columns that a design adds. The dot keeps their names apart from the fixed ones.

export const SCENARIO_CENTS = "cents of the scenario's currency";

/** Every version of a study has the same factors. */
export const factorColumns = <Row>(
  sample: Sample,
  kinds: Factor['kind'][],
  levelsIn: (row: Row) => Levels,
): Columns<Row> =>
  Object.fromEntries(
    (latestOf(sample)?.design.factors ?? [])
      .filter(({ kind }) => kinds.includes(kind))
      .map((factor) => [
        `factor.${factor.id}`,
        category(
          factor.levels.map((level) => level.id),
          `The level of the ${factor.kind}-subjects factor "${factor.id}".`,
          (row: Row) => levelsIn(row)[factor.id],
        ),
      ]),
  );

export function termColumns<Row>(
  { versions }: Sample,
  when: string,
  packageIn: (row: Row) => Package | undefined,
): Columns<Row> {
  const terms = [...versions.values()].flatMap(({ tasks }) =>
    (tasks as unknown as ReturnType<typeof taskRecord>[]).flatMap((task) => task.terms ?? []),
  );
  return Object.fromEntries(
    terms.map((term) => {
      // Two scenarios can use one id in different ways.
      const alike = terms.filter((other) => other.id === term.id);
      const units = new Set(alike.flatMap((one) => (one.kind === 'numeric' ? one.unit : [])));
      const options = new Set(
        alike.flatMap((one) => (one.kind === 'choice' ? one.options.map((option) => option.id) : [])),
      );
      const meaning = `The contract's term "${term.label}", ${when}.`;
      const of = (row: Row) => packageIn(row)?.[term.id];
      const column =
        options.size === 0
          ? number([...units].join(' or '), meaning, of)
          : units.size === 0
            ? category([...options], meaning, of)
            : id(meaning, of);
      return [`term.${term.id.replaceAll('-', '_')}`, column];
    }),
  );
}
