import type { Aids, Hint, Preparation } from '../../shared/protocol/practice.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { hintFor } from '../../shared/review/hints.ts';
import type { Services } from '../services.ts';
import { allowsHints, drillOf, originalOf } from './contests.ts';
import { describeDrill } from './course.ts';
import { preparationsIn, savePreparation } from './preparations.ts';
import type { Seated } from './seated.ts';

export const sheetOf = async ({ db }: Services, { view, player }: Seated): Promise<Preparation | undefined> =>
  (await preparationsIn(db, [view.id]))(view.id, player.id);

/** A plan made after the first move, or with both limits known, would be no plan. */
const mayPrepare = ({ view }: Seated) =>
  !view.outcome &&
  !originalOf(view) &&
  !view.messages.some(({ from, free }) => from === view.you.seat && !free);

export async function aidsFor(services: Services, seated: Seated): Promise<Aids> {
  const { view } = seated;
  const drill = drillOf(view);
  return {
    preparation: (await sheetOf(services, seated)) ?? null,
    mayPrepare: mayPrepare(seated),
    hints: allowsHints(view),
    drill: drill ? describeDrill(drill, services.agents) : null,
    retries: originalOf(view) ?? null,
  };
}

export async function prepare(
  services: Services,
  seated: Seated,
  sheet: Preparation,
): Promise<Aids | Refusal> {
  if (!mayPrepare(seated)) return refuse('invalid', 'A plan has to be made before your first move.');
  await savePreparation(services.db, seated.view.id, seated.player.id, sheet);
  return aidsFor(services, seated);
}

export async function hint(services: Services, seated: Seated): Promise<{ hint: Hint } | Refusal> {
  const { view } = seated;
  if (!allowsHints(view))
    return refuse('forbidden', 'This match counts, so it has no hints. Drills, retries and sparring do.');
  if (!view.turn) return refuse('not-your-turn', 'A hint is for your own turn.');
  return { hint: hintFor({ ...view, turn: view.turn }, await sheetOf(services, seated)) };
}
