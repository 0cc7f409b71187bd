import type { ManagedMatch, ManagedMatches } from '../../shared/protocol/admin.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { markHidden } from '../db/account-writes.ts';
import { isOpenTo } from '../matches/actions.ts';
import { summarise } from '../matches/lists.ts';
import type { Match } from '../matches/match-store.ts';
import { NO_SUCH_MATCH } from '../matches/matches.ts';
import type { Services } from '../services.ts';

const PAGE = 20;

const idOf = ({ state }: Match) => state.setup.id;

const asManaged = (match: Match, admin: Player): ManagedMatch => ({
  ...summarise(match, admin),
  hidden: match.state.hidden,
});

/** Takes the newest matches, with one more than a page where there are more. */
function pageOf(newest: Match[], total: number, admin: Player): ManagedMatches {
  const matches = newest.slice(0, PAGE).map((match) => asManaged(match, admin));
  return { matches, total, next: newest.length > PAGE ? (matches.at(-1)?.id ?? null) : null };
}

/** Playing or paused, and in use lately. A private match is closed to an admin too. */
export function runningMatches({ matches }: Services, admin: Player, before?: string): ManagedMatches {
  const running = [...matches.store.open()]
    .filter(({ state }) => state.status !== 'waiting' && isOpenTo(state, admin))
    .sort((a, b) => (idOf(a) < idOf(b) ? 1 : -1));
  const older = before ? running.filter((match) => idOf(match) < before) : running;
  return pageOf(older, running.length, admin);
}

export async function hiddenMatches({ db, matches }: Services, admin: Player, before?: string) {
  const { hiddenMatch } = db.prisma;
  const rows = await hiddenMatch.findMany({
    where: { matchId: { lt: before } },
    orderBy: { matchId: 'desc' },
    take: PAGE + 1,
  });
  const found = await matches.store.read(rows.map(({ matchId }) => matchId));
  return pageOf(found.reverse(), await hiddenMatch.count(), admin);
}

export async function moderate({ matches }: Services, admin: Player, id: string, hidden: boolean) {
  const change = await matches.change(
    id,
    ({ state }, at) => {
      if (!isOpenTo(state, admin)) return NO_SUCH_MATCH;
      return state.hidden === hidden ? [] : [{ type: 'moderated', at, hidden }];
    },
    { writes: [markHidden(id, hidden)] },
  );
  return isRefusal(change) ? change : { match: asManaged(change.match, admin) };
}
