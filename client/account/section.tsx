import { useId, type ReactNode } from 'react';
import './account.css';

export function Section({ title, lead, children }: { title: string; lead?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section className="card padded stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {lead && <p className="soft">{lead}</p>}
      {children}
    </section>
  );
}

/** A row of an `entries` list: something, a line about it, and what can be done to it. */
export const Entry = ({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail: ReactNode;
  children: ReactNode;
}) => (
  <li>
    <div>
      <div className="entry-title">{title}</div>
      <div className="soft small">{detail}</div>
    </div>
    <div className="row">{children}</div>
  </li>
);

export const Sanction = ({ hidden, banned }: { hidden: boolean; banned?: boolean }) =>
  hidden && <span className="badge bad">{banned ? 'Banned' : 'Hidden'}</span>;
