import { useEffect, type ReactNode } from 'react';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Counteroffer`;
  }, [title]);
}

export function Page({
  title,
  lead,
  narrow,
  children,
}: {
  title: string;
  lead: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}) {
  useTitle(title);
  return (
    <div className={narrow ? 'page narrow' : 'page'}>
      <div className="page-heading">
        <h1>{title}</h1>
        <p>{lead}</p>
      </div>
      {children}
    </div>
  );
}
