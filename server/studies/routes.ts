import type { Services } from '../services.ts';
import { studyDataRoutes } from './data/routes.ts';
import { participantRoutes } from './participant-routes.ts';
import { researcherRoutes } from './researcher-routes.ts';
import { settle } from './settle.ts';
import { sponsorOf } from './sponsor.ts';
import { Studies } from './studies.ts';
import { sweep } from './sweep.ts';

const SWEEP_MS = 1000;

export function studyRoutes(services: Services): void {
  const { db, matches, turns, players } = services;
  const studies = new Studies(services);
  researcherRoutes(studies);
  participantRoutes(studies);
  studyDataRoutes(studies);

  turns.sponsor((setup) => (setup.contest?.kind === 'study' ? sponsorOf(studies, setup) : undefined));
  matches.onChange(({ before, after, remote }) => {
    if (!remote && after.setup.contest?.kind === 'study' && after.outcome && !before.outcome)
      studies.inBackground(settle(studies, after));
  });
  // Nobody is left to pay new arrivals. An admin can still download the data, or delete it.
  players.onErase((ownerId) =>
    db.prisma.study.updateMany({ where: { ownerId, version: { gt: 0 } }, data: { status: 'closed' } }),
  );
  services.every(SWEEP_MS, () => sweep(studies));
  services.onStop(() => studies.stop());
}
