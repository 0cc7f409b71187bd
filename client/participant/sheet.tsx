import { useEffect, useRef, type ReactNode } from 'react';
import { useAction } from '../net/use-action.ts';
import { Form } from '../ui/form.tsx';
import { Refused } from '../ui/states.tsx';
import './participant.css';

/** One page of a study. Its heading takes the focus, since the address never changes. */
export function Sheet({
  title,
  tab = title,
  children,
}: {
  title: string;
  tab?: string;
  children: ReactNode;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = tab;
  }, [tab]);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="study-sheet">
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}

export const Bullets = ({ items }: { items: string[] }) => (
  <ul className="study-list">
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);

/** A researcher's plain text: paragraphs and lists, and never markup. */
export function Prose({ text }: { text: string }) {
  return text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((block) => {
      const [lead, ...items] = block.split(/^\s*- /m);
      return (
        <div key={block} className="study-prose">
          {lead && <p>{lead}</p>}
          {items.length > 0 && <Bullets items={items} />}
        </div>
      );
    });
}

/** The button that moves a study on, with the reason beside it if that fails. */
export function Onward({ run, children }: { run: () => Promise<unknown>; children: ReactNode }) {
  const action = useAction(run);
  return (
    <div className="study-actions">
      <button className="button primary" aria-disabled={action.busy} onClick={() => action.run()}>
        {children}
      </button>
      <Refused failure={action.failure} />
    </div>
  );
}

/** The same, for a form. */
export function OnwardForm({
  run,
  label,
  children,
}: {
  run: () => Promise<unknown>;
  label: string;
  children: ReactNode;
}) {
  const action = useAction(run);
  return (
    <Form onSubmit={() => action.run()}>
      {children}
      <div className="study-actions">
        <button className="button primary" aria-disabled={action.busy}>
          {label}
        </button>
        <Refused failure={action.failure} />
      </div>
    </Form>
  );
}

/** Unlike the site's own failed state, it leads nowhere else. */
export const Trouble = ({
  message,
  retry,
  children,
}: {
  message: string;
  retry?: () => unknown;
  children?: ReactNode;
}) => (
  <Sheet title="That did not open">
    <p role="alert">{message}</p>
    {retry && <Onward run={async () => retry()}>Try again</Onward>}
    {children}
  </Sheet>
);
