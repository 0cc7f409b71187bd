import { ENDING_NAMES, ENDINGS, PAID_ENDINGS, type Recruiter } from '../../shared/studies/endings.ts';
import { formatPay } from '../../shared/studies/pay.ts';
import { Section } from '../account/section.tsx';
import { useChange } from '../net/use-change.ts';
import { CopyLink } from '../table/copy-link.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loading, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { Intake } from './intake.tsx';
import { HasMistakes } from './not-ready.tsx';
import { DownloadLink, endingName, Figures, Grid, moment, RECRUITER_NAMES } from './parts.tsx';
import type { TabProps } from './tab.ts';

const WHERE: Record<Recruiter, string> = {
  prolific:
    "Paste it as the study's URL, choose to record IDs by URL parameters, and add each code below as a completion code.",
  sona: "Paste it as the study's URL. SONA fills in the survey code, and finishers are sent back for their credit.",
  connect: "Paste it as the project's link. Connect adds the participant's ID itself.",
  qualtrics: "Paste it as the survey's End of Survey redirect.",
  link: 'Anyone who has it can take part, and only their browser stops a second try. Whoever earns a bonus gets a payment code to send you.',
};

function Freeze({ study, path, refresh }: TabProps) {
  const launch = useChange(refresh);
  const { design, hash, cells, warnings } = study.check;
  if (!design || !hash) return <HasMistakes study={study} />;
  if (hash === study.versions.at(-1)?.hash) return null;
  const { target, pay, budget, steps } = design;
  const next = study.version + 1;
  return (
    <Section
      title={next === 1 ? 'Launch' : 'The draft has changed'}
      lead={
        next === 1
          ? 'Launching freezes the design, prompts and model ids under this hash, and opens intake. You can preregister the bundle first.'
          : 'Nobody meets the changes until you launch them. Those who have begun keep their version, and every row of data names it.'
      }
    >
      <Figures
        figures={[
          ['Completers', String(target * cells.length), `${counted(cells.length, 'cell')} of ${target}`],
          [
            'Steps',
            String(steps.length),
            counted(steps.filter(({ kind }) => kind === 'match').length, 'match', 'matches'),
          ],
          [
            'Base pay',
            formatPay(pay.currency, pay.baseCents),
            pay.bonus && `and a bonus of up to ${formatPay(pay.currency, pay.bonus.capCents)}`,
          ],
          [
            'Budget for models',
            formatPay('USD', budget.usd * 100),
            budget.tokens > 0 ? `and ${budget.tokens} tokens` : undefined,
          ],
        ]}
      />
      <code className="research-hash">{hash}</code>
      {warnings.map((warning) => (
        <p key={warning} className="research-warning">
          {warning}
        </p>
      ))}
      <Form onSubmit={(field) => launch.run('POST', `${path}/launch`, { reason: field('reason'), hash })}>
        {next > 1 && (
          <Field
            label="Why it has changed"
            hint="This is kept with the version."
            name="reason"
            maxLength={1000}
            required
          />
        )}
        <div className="row">
          <button className="button primary" aria-disabled={launch.busy}>
            {next === 1 ? 'Launch the study' : `Launch version ${next}`}
          </button>
          <DownloadLink href={`${path}/preregistration`}>Preregistration bundle</DownloadLink>
        </div>
      </Form>
      <Refused failure={launch.failure} />
    </Section>
  );
}

function Links({ study: { links, returnPath, codes, version } }: TabProps) {
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return (
    <Section
      title="Links and codes"
      lead={
        version === 0 &&
        'You can set your recruiter up now. The links let people in once the study is launched.'
      }
    >
      {local && (
        <p className="research-warning">
          These links work only on this computer. Open this page at the server's public address to get those
          for participants.
        </p>
      )}
      {links.map(({ recruiter, path }) => (
        <div key={recruiter} className="field">
          <h3>{RECRUITER_NAMES[recruiter]}</h3>
          <CopyLink path={path} label={`Entry link: ${RECRUITER_NAMES[recruiter]}`} />
          <p className="soft small">{WHERE[recruiter]}</p>
        </div>
      ))}
      {returnPath && (
        <div className="field">
          <h3>Back from a Qualtrics step</h3>
          <CopyLink path={returnPath} label="Return link" />
          <p className="soft small">
            Paste it as that survey's End of Survey redirect, and declare pid and token as Embedded Data in
            its Survey Flow.
          </p>
        </div>
      )}
      <Grid
        label="Completion codes"
        headings={['Ending', 'Code', 'Who gets it']}
        rows={ENDING_NAMES.map((ending) => [
          endingName(ending),
          <code key="code">{codes[ending]}</code>,
          <span key="who" className="research-prose">
            {ENDINGS[ending]}{' '}
            {PAID_ENDINGS.includes(ending) && <span className="badge good">Owed the base pay</span>}
          </span>,
        ])}
      />
    </Section>
  );
}

const Versions = ({ study, path }: TabProps) => (
  <Section title="Versions">
    {study.versions.toReversed().map(({ number, hash, reason, createdAt }) => (
      <div key={number} className="stack">
        <div className="row">
          <p className="research-grow">
            <strong>Version {number}</strong> <span className="soft small">{moment(createdAt)}</span>
            <br />
            {reason}
          </p>
          <DownloadLink
            href={`${path}/preregistration?version=${number}`}
          >{`Bundle of version ${number}`}</DownloadLink>
        </div>
        <code className="research-hash">{hash}</code>
      </div>
    ))}
  </Section>
);

export const LaunchTab = (props: TabProps) => (
  <>
    <Intake {...props} />
    {props.draft.unsaved ? !props.draft.failure && <Loading /> : <Freeze {...props} />}
    {props.study.links.length > 0 && <Links {...props} />}
    {props.study.version > 0 && <Versions {...props} />}
  </>
);
