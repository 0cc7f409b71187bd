import type { ReactNode } from 'react';
import type { BenchmarkBoard as Board, BenchmarkRow, ReferenceRow } from '../../shared/protocol/benchmark.ts';
import { useResource } from '../net/resources.ts';
import { KindBadge } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';
import { counted, points } from '../ui/words.ts';
import './benchmark-board.css';

/** Runs of `counteroffer bench` that the operator has published, beside the paper's own figures. */
export function BenchmarkBoard() {
  const board = useResource<Board>('/api/leaderboard/benchmark');
  return (
    <Loaded resource={board}>
      {({ rows, reference }) => {
        const played = (partial: boolean) =>
          rows
            .filter((row) => row.partial === partial)
            .map((row) => (
              <Played key={`${row.runId} ${row.buyer.id} ${row.seller.id}`} row={row} of={reference.tasks} />
            ));
        return (
          <>
            {rows.length === 0 && (
              <p className="soft">
                No run has been published here yet. Whoever runs this server can add one with{' '}
                <code>counteroffer bench</code> and then <code>counteroffer publish</code>.
              </p>
            )}
            <div className="card board benchmark-board">
              <table>
                <thead>
                  <tr>
                    <th scope="col">Agents</th>
                    <th scope="col">Global</th>
                    {['Seller', 'Buyer', 'Deals', 'Overflow', 'Rounds'].map((title) => (
                      <th key={title} scope="col" className="detail">
                        {title}
                      </th>
                    ))}
                  </tr>
                </thead>
                <Group title={`Replayed here: all ${reference.tasks} tasks`}>{played(false)}</Group>
                <Group title="Replayed here: only some tasks, so not comparable">{played(true)}</Group>
                <Group title={`Reference: ${reference.source}`}>
                  {reference.rows.map((row) => (
                    <Row key={row.name} row={row} about="against itself">
                      {row.name} <span className="badge">Published</span>
                    </Row>
                  ))}
                </Group>
              </table>
            </div>
            <p className="soft small">
              These are benchmark rules, and never mix with live play. Ranges are 95% intervals over tasks.
              The published rows were not played here, and came from other prompts and another price parser.
              Two bots that simply give way score highly together, so the global score alone says little about
              skill.
            </p>
          </>
        );
      }}
    </Loaded>
  );
}

const Group = ({ title, children }: { title: string; children: ReactNode[] }) =>
  children.length > 0 && (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={7}>
          {title}
        </th>
      </tr>
      {children}
    </tbody>
  );

function Played({ row, of }: { row: BenchmarkRow; of: number }) {
  const { buyer, seller, scores, tasks, matches, voided, partial, openThreads } = row;
  const named = ({ name, kind }: typeof buyer) => (
    <>
      <bdi>{name}</bdi> <KindBadge kind={kind} />
    </>
  );
  const about = [
    buyer.id === seller.id && 'against itself',
    partial && `${tasks} of ${of} tasks`,
    counted(matches, 'match', 'matches'),
    voided > 0 && `${voided} voided`,
    openThreads && 'rivals’ threads open',
  ];
  const means = { global: scores.global.mean, buyer: scores.buyer.mean, seller: scores.seller.mean };
  const interval = tasks > 1 ? `${points(scores.global.low)} to ${points(scores.global.high)}` : undefined;
  return (
    <Row row={{ ...row, scores: means }} about={about.filter(Boolean).join(' · ')} interval={interval}>
      {named(buyer)}{' '}
      {buyer.id !== seller.id && (
        <>
          <span className="soft">buys from</span> {named(seller)}
        </>
      )}{' '}
      {partial && <span className="badge">Partial</span>}
    </Row>
  );
}

interface RowProps {
  row: Omit<ReferenceRow, 'name'>;
  about: string;
  interval?: string;
  children: ReactNode;
}

function Row({ row: { scores, dealRate, overflowRate, meanRounds }, about, interval, children }: RowProps) {
  const details = [
    points(scores.seller),
    points(scores.buyer),
    ...[dealRate, overflowRate].map((rate) => `${points(rate * 100)}%`),
    points(meanRounds),
  ];
  return (
    <tr>
      <th scope="row">
        {children}
        <small>{about}</small>
        <small className="in-place-of-detail">
          Seller {details[0]} · buyer {details[1]} · {details[2]} deals
        </small>
      </th>
      <td>
        <strong>{points(scores.global)}</strong>
        <small>{interval}</small>
      </td>
      {details.map((value, index) => (
        <td key={index} className="detail">
          {value}
        </td>
      ))}
    </tr>
  );
}
