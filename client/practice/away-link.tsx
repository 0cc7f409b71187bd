import { createContext, useContext, type ReactNode } from 'react';
import { Link } from 'wouter';

/** True on a class's page: a student who leaves it is absent when the next exercise is paired. */
export const KeepsPage = createContext(false);

/** A link that opens a new tab where the page has to stay open. */
export function AwayLink(props: { href: string; className?: string; children: ReactNode }) {
  return useContext(KeepsPage) ? (
    <a {...props} target="_blank" title="Opens in a new tab" />
  ) : (
    <Link {...props} />
  );
}
