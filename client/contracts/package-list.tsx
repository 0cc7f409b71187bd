import { describeTerm, describeValue } from '../../shared/price/terms/describe.ts';
import type { Package, Term } from '../../shared/protocol/terms.ts';
import './package-list.css';

interface Props {
  terms: Term[] | undefined;
  offered: Package | undefined;
  /** What differs from this is marked. In both packages, a term that is left out is as listed. */
  before?: Package;
}

/** The terms that go with a price. Nothing, where there are none. */
export const PackageList = ({ terms, offered, before = offered }: Props) =>
  terms &&
  offered && (
    <ul className="package" aria-label="Terms">
      {terms.map((term) => {
        const [value, was] = [offered[term.id] ?? term.opening, before?.[term.id] ?? term.opening];
        const change = value === was ? undefined : `Changed from ${describeValue(term, was)}`;
        return (
          <li key={term.id} className={change && 'changed'} title={change} dir="auto">
            {describeTerm(term, value)}
            {change && <span className="sr-only">. {change}</span>}
          </li>
        );
      })}
    </ul>
  );
