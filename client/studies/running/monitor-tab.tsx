import { useEffect, useEffectEvent } from 'react';
import { Link } from 'wouter';
import type { Monitor } from '../../../shared/protocol/study-data.ts';
import { ENDING_NAMES } from '../../../shared/studies/endings.ts';
import { formatPay } from '../../../shared/studies/pay.ts';
import { Section } from '../../account/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { counted } from '../../ui/words.ts';
import { Intake } from '../intake.tsx';
import { NotLaunched } from '../not-ready.tsx';
import { cellName, endingName, figure, Figures, Grid, moment } from '../parts.tsx';
import { useLive, type TabProps } from '../tab.ts';

const HELD_UP = {
  away: 'Their page is closed or offline',
  idle: 'They have done nothing',
  waiting: 'They are waiting for a partner',
};

/** Intake can be paused by the server, or fill up, while this page is open. */
const STUDY_AGAIN_MS = 10_000;

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const duration = (seconds: number) =>
  seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;

function Summary({ funnel, target, waits, spending, turnedAway }: Monitor) {
  const cells = funnel.filter(({ cell }) => cell !== null);
  const spent = spending.map(({ unit, spent: used, reserved, cap }): [string, string, string] => {
    const amount = (value: number) =>
      unit === 'usd' ? formatPay('USD', Math.ceil(value * 100)) : figure(value);
    return [
      unit === 'usd' ? 'Spent on models' : 'Tokens used',
      amount(used),
      `of ${amount(cap)}, with ${amount(reserved)} set aside`,
    ];
  });
  return (
    <Figures
      figures={[
        [
          'Completed',
          figure(sum(cells.map(({ completers }) => completers))),
          `of ${figure(target * cells.length)}`,
        ],
        ['Taking part now', figure(sum(funnel.flatMap(({ present }) => Object.values(present))))],
        [
          'Waiting for a partner',
          figure(waits.now),
          waits.over > 0
            ? `${counted(waits.over, 'wait')} so far: ${duration(waits.meanSeconds)} on average, ${duration(waits.longestSeconds)} at most`
            : undefined,
        ],
        ['Turned away', figure(turnedAway), 'Tries at the door that found no place'],
        ...spent,
      ]}
    />
  );
}

function Funnel({ funnel, steps, target }: Monitor) {
  const endings = ENDING_NAMES.filter((ending) => funnel.some((row) => row.endings[ending]));
  return (
    <Section
      title="Funnel"
      lead="How many have reached each step. People get a condition once they have passed the check."
    >
      <Grid
        label="Steps reached"
        headings={['Condition', 'Completed', ...steps]}
        rows={funnel.map(({ cell, reached, present, completers }) => [
          cellName(cell),
          cell && (
            <label key="done" className="research-progress">
              <progress value={completers} max={target} /> {completers} of {target}
            </label>
          ),
          ...steps.map((step) => (
            <span key={step}>
              {Object.hasOwn(reached, step) ? reached[step] : '–'}{' '}
              {Object.hasOwn(present, step) && <span className="badge good">{present[step]} now</span>}
            </span>
          )),
        ])}
      />
      {endings.length > 0 && <h3>Endings</h3>}
      {endings.length > 0 && (
        <Grid
          label="Endings"
          headings={['Condition', ...endings.map(endingName)]}
          rows={funnel.map((row) => [
            cellName(row.cell),
            ...endings.map((ending) => row.endings[ending] ?? '–'),
          ])}
        />
      )}
    </Section>
  );
}

const Stuck = ({ stuck }: Monitor) => (
  <Section
    title="Held up"
    lead={
      stuck.length > 0
        ? 'You need do nothing: each of them either goes on, or reaches an ending with a code.'
        : 'Nobody is.'
    }
  >
    {stuck.length > 0 && (
      <Grid
        label="People who are held up"
        headings={['Participant', 'Why', 'For', 'Step', 'Condition']}
        rows={stuck.map(({ id, why, seconds, step, cell }) => [
          <code key="id">{id}</code>,
          HELD_UP[why],
          duration(seconds),
          step,
          cellName(cell),
        ])}
      />
    )}
  </Section>
);

const Errors = ({ calls: { count, failed, latestErrors } }: Monitor) => (
  <Section
    title="Provider errors"
    lead={
      count > 0
        ? `${figure(failed)} of ${counted(count, 'call')} failed, or gave a reply that could not be used.`
        : 'No model has been called.'
    }
  >
    {failed > 0 && (
      <Grid
        label="The latest errors"
        headings={['When', 'Model', 'Error']}
        rows={latestErrors.map(({ at, model, error }) => [moment(at), model, error])}
      />
    )}
  </Section>
);

function Live(props: TabProps) {
  const { study, path, refresh } = props;
  const monitor = useLive<Monitor>(study, `${path}/monitor`);
  const again = useEffectEvent(refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || again(), STUDY_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Intake {...props} />
      {monitor.data && monitor.error && (
        <p className="notice">These figures are out of date. {monitor.error.message}</p>
      )}
      <Loaded resource={monitor}>
        {(data) => (
          <>
            <Summary {...data} />
            <Funnel {...data} />
            <Stuck {...data} />
            <Errors {...data} />
          </>
        )}
      </Loaded>
      <p className="soft small">
        Outcomes are left off this page, so that they cannot sway when you stop. They are under{' '}
        <Link href={`/studies/${study.id}?tab=data`}>Data</Link>.
      </p>
    </>
  );
}

export const MonitorTab = (props: TabProps) =>
  props.study.version > 0 ? (
    <Live {...props} />
  ) : (
    <NotLaunched study={props.study}>
      Arrivals, waits, spending and errors show here as they happen.
    </NotLaunched>
  );
