import { progressOf, resultsOf } from '../../shared/classes/results.ts';
import { endClassSeat, endTable } from '../db/class-writes.ts';
import type { Services } from '../services.ts';
import { classroomRoutes } from './classroom-routes.ts';
import { resumeDeletions } from './deletion.ts';
import { exerciseRoutes } from './exercise-routes.ts';
import { homeworkSponsor } from './model-pin.ts';
import { personalData } from './personal-data.ts';
import { resultRoutes } from './result-routes.ts';
import { rosterRoutes } from './roster-routes.ts';
import { sweep } from './settle.ts';
import { studentRoutes } from './student-routes.ts';

const SWEEP_MS = 2000;

export function classRoutes(services: Services): void {
  const { matches, feeds } = services;
  matches.whenEnding((state) => {
    const { setup, outcome } = state;
    if (setup.contest?.kind !== 'class' || !outcome) return [];
    return [
      endTable(setup.id, progressOf(state)),
      ...resultsOf(state, outcome).map((result) => endClassSeat(setup.id, result)),
    ];
  });
  matches.onChange(({ after: { setup } }) => {
    if (setup.contest?.kind === 'class') feeds.changed(`class-tables:${setup.contest.id}`);
  });
  services.turns.sponsor((setup) => homeworkSponsor(services, setup));
  services.onStart(() => resumeDeletions(services));
  services.every(SWEEP_MS, () => sweep(services));

  classroomRoutes(services);
  rosterRoutes(services);
  exerciseRoutes(services);
  resultRoutes(services);
  studentRoutes(services);
  personalData(services);
}
