import type { ReactNode } from 'react';
import type { Mark, Tone } from '../../shared/protocol/practice.ts';
import { AwayLink } from './away-link.tsx';
import { drillPath } from './paths.ts';
import './marks.css';

/** From the best to the worst, in a chess annotator's signs, so that a tone is never told by colour alone. */
export const TONES: Record<Tone, { sign: string; noun: string }> = {
  good: { sign: '!', noun: 'good mark' },
  slip: { sign: '?!', noun: 'slip' },
  mistake: { sign: '?', noun: 'mistake' },
  blunder: { sign: '??', noun: 'blunder' },
};

const rankOf = ({ tone }: Mark) => Object.keys(TONES).indexOf(tone);

export const worstFirst = (marks: Mark[]): Mark[] => marks.toSorted((a, b) => rankOf(b) - rankOf(a));

export const Sign = ({ tone }: { tone: Tone }) => (
  <span className={`sign ${tone}`} aria-hidden="true">
    {TONES[tone].sign}
  </span>
);

export const MarkTitle = ({ title, tone, estimate }: Pick<Mark, 'title' | 'tone' | 'estimate'>) => (
  <>
    <strong>{title}</strong> <span className="sr-only">({TONES[tone].noun})</span>
    {estimate && <span className="badge">estimate</span>}
  </>
);

export const MarkNote = ({ mark, children }: { mark: Mark; children?: ReactNode }) => (
  <div className="mark-note">
    <Sign tone={mark.tone} />
    <div className="stack">
      <p>
        <MarkTitle {...mark} />
        <br />
        {mark.reason}
      </p>
      {mark.better && <Suggestion label="Try">{mark.better}</Suggestion>}
      {children}
    </div>
  </div>
);

export const Suggestion = ({ label, children }: { label: string; children: ReactNode }) => (
  <p className="better-line">
    <span className="eyebrow">{label}</span> <q dir="auto">{children}</q>
  </p>
);

export const DrillLink = ({ id, title }: { id: string; title: string }) => (
  <AwayLink href={drillPath(id)} className="drill-link">
    Drill: {title}
  </AwayLink>
);

/** With no `met`, the goals are still to be played for. */
export const Goals = ({ goals }: { goals: { goal: string; met?: boolean; result?: string }[] }) => (
  <ul className="goals">
    {goals.map(({ goal, met, result }) => (
      <li key={goal}>
        <span className={`sign ${met === undefined ? 'open' : met ? 'good' : 'blunder'}`} aria-hidden="true">
          {met !== undefined && (met ? '✓' : '✕')}
        </span>
        <span>
          {met !== undefined && <span className="sr-only">{met ? 'Met: ' : 'Missed: '}</span>}
          {goal} {result && <strong>{result}</strong>}
        </span>
      </li>
    ))}
  </ul>
);

export const Lesson = ({ lesson }: { lesson: string[] }) => (
  <ol className="lesson">
    {lesson.map((point) => (
      <li key={point}>{point}</li>
    ))}
  </ol>
);
