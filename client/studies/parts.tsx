import type { ReactNode } from 'react';
import type { StudyStatus } from '../../shared/protocol/studies.ts';
import type { Recruiter } from '../../shared/studies/endings.ts';
import { capitalised } from '../ui/words.ts';
import './studies.css';

export const RECRUITER_NAMES: Record<Recruiter, string> = {
  prolific: 'Prolific',
  sona: 'SONA',
  connect: 'CloudResearch Connect',
  qualtrics: 'Qualtrics',
  link: 'A plain link',
};

export const cellName = (cell: string | null): string =>
  cell === null
    ? 'Not assigned'
    : cell === 'all'
      ? 'Everyone'
      : cell.replaceAll('=', ':\u00a0').replaceAll(',', ' · ');

export const endingName = (ending: string): string => capitalised(ending.replace('-', ' '));

export const figure = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 2 });

export const moment = (at: number): string =>
  new Date(at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });

export const StatusBadge = ({ status }: { status: StudyStatus }) => (
  <span className={status === 'open' ? 'badge good' : status === 'paused' ? 'badge bad' : 'badge'}>
    {capitalised(status)}
  </span>
);

export const Figures = ({ figures }: { figures: [label: string, value: string, note?: string][] }) => (
  <dl className="research-figures">
    {figures.map(([label, value, note]) => (
      <div key={label}>
        <dt className="field-label">{label}</dt>
        <dd>
          <strong>{value}</strong>
          {note && <span className="soft small">{note}</span>}
        </dd>
      </div>
    ))}
  </dl>
);

/** A table whose first column names its rows. It scrolls sideways where it must. */
export const Grid = ({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: ReactNode[][];
}) => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
  <section className="board research-grid" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);

export const DownloadLink = ({
  href,
  primary,
  children,
}: {
  href: string;
  primary?: boolean;
  children: string;
}) => (
  <a className={primary ? 'button primary' : 'button'} href={href} download>
    {children}
  </a>
);
