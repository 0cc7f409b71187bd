import { hash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { opposite } from '../../../shared/engine/thread.ts';
import { drawFrom, drawInt, seededRandom } from '../../../shared/random.ts';
import { CALIBRATED_BOTS, calibrationRows } from '../../../shared/ratings/calibration.ts';
import { Evidence } from '../../../shared/ratings/evidence.ts';
import { CELLS } from '../../../shared/ratings/season.ts';
import { DATABASE_FILE, openDatabase } from '../../db/database.ts';
import { playedBits, weekOf } from '../../leaderboard/boards.ts';
import { termWrites } from '../terms.ts';

export const crowdId = (index: number): string => `player-${index}`;
export const crowdToken = (index: number): string => `token-${index}`;

const STAND_IN_MODELS = Array.from({ length: 12 }, (_, index) => `stand-in-${index}`);
const HIDDEN_ONE_IN = 100;

const SCORE = "CASE WHEN ending = 'deal' THEN 42 + 52 * share ELSE -2.7 END";
const GLOBAL = "CASE WHEN ending = 'deal' THEN 42 + 208 * share * (1 - share) ELSE -2.7 END";
const BOARD = "CASE kind WHEN 'human' THEN 'human' ELSE 'model' END";

/**
 * Fills a new data folder with the boards' tables for made-up ranked matches, as the worst case: all were played
 * this week, and none has been fitted yet. The matches themselves are not stored.
 */
export async function fillWithCrowd(dataDir: string, players: number, matches: number): Promise<void> {
  const fit = new Evidence(calibrationRows()).fit();
  const db = await openDatabase(dataDir);
  await db.commit(termWrites(fit));
  await db.close();

  const sqlite = new Sqlite(join(dataDir, DATABASE_FILE));
  sqlite.pragma('cache_size = -1000000');
  sqlite.function('played', (scenario, role) => playedBits(scenario, role));
  sqlite.transaction(() => {
    insertResults(sqlite, fit.pars, players, matches);
    addUp(sqlite);
  })();
  sqlite.close();
}

function insertResults(sqlite: Sqlite.Database, pars: number[], players: number, matches: number): void {
  const random = seededRandom('crowd');
  const player = sqlite.prepare(
    'INSERT INTO Player (id, name, tokenHash, hidden, createdAt) VALUES (?, ?, ?, ?, ?)',
  );
  const skills = Array.from({ length: players }, (_, index) => {
    const hidden = Number(index % HIDDEN_ONE_IN === HIDDEN_ONE_IN - 1);
    player.run(
      crowdId(index),
      `Player ${index}`,
      hash('sha256', crowdToken(index)),
      hidden,
      new Date().toISOString(),
    );
    return 0.3 * (random() - 0.5);
  });

  const result = sqlite.prepare(`INSERT INTO RatedResult (matchId, entrantId, ordinal, kind, opponentId,
    opponentKind, scenario, role, share, ending, at, par, before, after) VALUES (${'?, '.repeat(12)}1500, 1500)`);
  const agents = [...CALIBRATED_BOTS, ...STAND_IN_MODELS];
  const ordinals = new Map<string, number>();
  const next = (id: string) => ordinals.set(id, (ordinals.get(id) ?? 0) + 1).get(id);
  for (let match = 0; match < matches; match++) {
    const [index, cell] = [drawInt(random, 0, players - 1), drawInt(random, 0, CELLS.length - 1)];
    const [{ scenario, role }, par] = [CELLS[cell]!, pars[cell]!];
    const [id, agent] = [crowdId(index), drawFrom(random, agents)];
    const kind = CALIBRATED_BOTS.includes(agent) ? 'bot' : 'model';
    const ending = random() < 0.1 ? 'no-deal' : 'deal';
    const share = Math.min(1, Math.max(0, par + skills[index]! + 0.4 * (random() - 0.5)));
    const [own, other] = ending === 'deal' ? [share, 1 - share] : [0, 0];
    const [matchId, at] = [`match-${String(match).padStart(9, '0')}`, Date.now()];
    result.run(matchId, id, next(id), 'human', agent, kind, scenario, role, own, ending, at, par);
    result.run(
      matchId,
      agent,
      next(agent),
      kind,
      id,
      'human',
      scenario,
      opposite(role),
      other,
      ending,
      at,
      1 - par,
    );
  }
}

function addUp(sqlite: Sqlite.Database): void {
  sqlite.exec(`
    CREATE TEMP TABLE Cell AS SELECT entrantId, kind, scenario, role, COUNT(*) AS n, SUM(ending = 'deal') AS deals,
      SUM(${SCORE}) AS own, SUM(${GLOBAL}) AS global FROM RatedResult NOT INDEXED GROUP BY entrantId, scenario, role;
    CREATE TEMP TABLE Period AS SELECT '' AS period UNION SELECT '${weekOf(Date.now())}';
    CREATE TEMP TABLE Split AS SELECT 0 AS split UNION SELECT 1;

    INSERT INTO Standing (entrantId, period, scenario, role, board, matches, deals, breaches, buyerMatches,
      globalSum, buyerSum, sellerSum, meanScore, meanGlobal)
    SELECT * FROM (SELECT entrantId, period, IIF(a.split, scenario, '') AS within, IIF(b.split, role, '') AS side,
      ${BOARD}, SUM(n), SUM(deals), 0, SUM(n * (role = 'buyer')), SUM(global), SUM(own * (role = 'buyer')),
      SUM(own * (role = 'seller')), SUM(own) / SUM(n), SUM(global) / SUM(n)
      FROM Cell, Period, Split a, Split b GROUP BY entrantId, period, within, side);

    INSERT INTO Entry (entrantId, period, board, kind, played, meanScore, rating, ease, results, provisional)
    SELECT entrantId, period, ${BOARD}, kind, SUM(played(scenario, role)), SUM(own) / SUM(n), 1500, 0, SUM(n),
      SUM(n) < 20 FROM Cell, Period GROUP BY entrantId, period;

    INSERT INTO RatedTally (entrantId, opponentKind, scenario, role, matches, deals, forfeits, ahead, behind,
      shareSum, parSum)
    SELECT entrantId, opponentKind, scenario, role, COUNT(*), SUM(ending = 'deal'), 0, SUM(share > 0.5),
      SUM(ending = 'deal' AND share < 0.5), SUM(share), SUM(par)
      FROM RatedResult NOT INDEXED GROUP BY entrantId, opponentKind, scenario, role;`);
}
