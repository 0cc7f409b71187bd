import type { Role } from '../../shared/protocol/match.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { GameList, GameRow, GamesQuery } from '../../shared/protocol/tournaments.ts';
import { roleIn, type Played, type Side } from '../../shared/tournaments/meetings.ts';
import { meanOf } from '../../shared/tournaments/standings.ts';
import type { Snapshot } from './snapshot.ts';
import type { Tournament } from './tournament.ts';

const PAGE = 50;

export function gameRow({ game, result }: Played): GameRow {
  const { matchId, cause, priceCents } = result;
  const side = (role: Role) => ({
    entrant: game[role],
    share: result[role].share,
    ending: result[role].ending,
  });
  const { round, scenario } = game;
  return { matchId, round, scenario, cause, priceCents, buyer: side('buyer'), seller: side('seller') };
}

export function listGames(
  tournament: Tournament,
  { counted, placings }: Snapshot,
  { before, ...query }: GamesQuery,
): GameList | Refusal {
  const places = [query.entrant, query.opponent].flatMap((id) => (id ? [tournament.placeOf(id)] : []));
  if (places.includes(undefined)) return refuse('not-found', 'There is no such entrant in this tournament.');
  const [entrant, opponent] = places;
  const own = placings.find((placing) => placing.entrant === entrant)?.appearances;
  const played = own?.filter((game) => opponent === undefined || game.opponent === opponent) ?? counted;
  const end = played.findLastIndex(({ result }) => !before || result.matchId < before) + 1;
  const games = played
    .slice(Math.max(0, end - PAGE), end)
    .reverse()
    .map(gameRow);
  return {
    games,
    next: end > PAGE ? (games.at(-1)?.matchId ?? null) : null,
    record: entrant === undefined ? null : recordOf(entrant, played, tournament.state.plan.scenarios),
  };
}

function recordOf(entrant: number, played: Played[], scenarios: string[]): GameList['record'] {
  const sides = played.map(({ game, result }) => result[roleIn(game, entrant)]);
  const count = (value: (side: Side) => number | boolean) =>
    sides.reduce((sum, side) => sum + Number(value(side)), 0);
  const share = (scenario: string, role: Role) =>
    meanOf(
      played.map(({ game, result }) =>
        game.scenario === scenario && game[role] === entrant ? result[role].share : null,
      ),
    );
  return {
    byScenario: scenarios.map((scenario) => ({
      scenario,
      buyer: share(scenario, 'buyer'),
      seller: share(scenario, 'seller'),
    })),
    breaches: count(({ ending }) => ending === 'breach'),
    forfeits: count(({ ending }) => ending === 'forfeit'),
    statedLimits: count(({ statedLimit }) => statedLimit),
    interventions: count(({ interventions }) => interventions),
  };
}
