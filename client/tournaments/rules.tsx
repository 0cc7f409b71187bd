import { MAX_TEXT_LENGTH } from '../../shared/protocol/limits.ts';
import type { Format, LogEntry, TournamentView } from '../../shared/protocol/tournaments.ts';
import { NO_SHOWS_ALLOWED, VOIDS_ALLOWED } from '../../shared/tournaments/limits.ts';
import { listed, whole } from '../ui/words.ts';
import { nameAt, useTitles } from './words.ts';

export const PAIRING_RULES: Record<Format, string> = {
  'round-robin': 'Everyone meets everyone. In an odd field, one entrant sits out each round.',
  swiss:
    'Each round pairs entrants with like records. In an odd field, the lowest who has not had a bye gets one, and a point.',
  knockout: 'The winner of each meeting goes on. The bracket and its byes are drawn by lot.',
};

const RANKING_RULES: Record<Format, string> = {
  'round-robin': 'By mean share, then the benchmark’s score, then the lot drawn at the start.',
  swiss:
    'The larger total share wins a meeting and a point, and a tie is half each. Equal points go to the points of those met, then mean share, the benchmark’s score and the lot.',
  knockout:
    'The larger total share wins a meeting. A tie goes to the benchmark’s score, then the lot drawn at the start.',
};

export function Rules({ view }: { view: TournamentView }) {
  const { plan, entrants } = view;
  const titleOf = useTitles(view);
  const versions = [...new Set(entrants.flatMap(({ version }) => version ?? []))];
  const rules = {
    Pairing: PAIRING_RULES[plan.format],
    Scenarios: `${listed(plan.scenarios.map(titleOf))}${plan.contracts ? ', with terms besides the price' : ''}. Each pair plays each from both sides, and the two games count once both have ended.`,
    Limits: `Drawn afresh for each pair${view.ownScenarios.length > 0 ? ', unless the scenario’s author has fixed them' : ''}. Bots and models swap sides on the same limits. A person or a remote agent gets other limits with a zone about as wide, and limits and scores stay hidden until both games have ended.`,
    Share: `The part of ${plan.contracts ? 'the best joint value' : 'the zone between the two limits'} that you keep. No deal is 0%. A deal beyond your own limit is below 0%, down to −25%.`,
    Ranking: RANKING_RULES[plan.format],
    Matches: `At most ${plan.maxRounds} rounds, and ${whole(MAX_TEXT_LENGTH)} characters a message. People and remote agents have ${plan.turnSeconds} seconds a turn.`,
    Forfeits: `Running out of time, or leaving before your second offer, is −25% for you and no result for the other side. ${NO_SHOWS_ALLOWED} matches in a row without a move withdraw you.`,
    Withdrawals:
      plan.format === 'round-robin'
        ? 'All of that entrant’s games leave the table.'
        : 'The present meeting is a walkover, and earlier rounds stand.',
    Faults: `If a model’s provider fails, the match is void and is played again. ${VOIDS_ALLOWED} failures of one game pause the tournament.`,
    ...(versions.length > 0 && {
      Models: `Fixed at the start, with their prompts and settings: ${listed(versions)}.`,
    }),
  };
  return (
    <dl className="tournament-rules">
      {Object.entries(rules).map(([title, rule]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd className="soft">{rule}</dd>
        </div>
      ))}
    </dl>
  );
}

const HAPPENINGS: Record<LogEntry['what'], string> = {
  started: 'Entries locked, and play began.',
  paused: 'The organiser paused play.',
  'reached-cap': 'Play paused at the cap on its cost.',
  failed: 'A fault paused play.',
  resumed: 'Play resumed.',
  'changed-cap': 'The organiser changed the cap on its cost.',
  withdrew: 'withdrew.',
  removed: 'was removed by the organiser.',
  'no-show': 'did not appear, and was withdrawn.',
  stopped: 'The organiser ended it early.',
  finished: 'The last match ended.',
};

const MOMENT = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export const Log = ({ view }: { view: TournamentView }) => (
  <ol className="small">
    {view.log.map(({ at, what, entrant }, index) => (
      <li key={index}>
        <span className="soft">{MOMENT.format(at)}</span>{' '}
        {entrant !== undefined && <bdi>{nameAt(view, entrant)}</bdi>} {HAPPENINGS[what]}
      </li>
    ))}
  </ol>
);
