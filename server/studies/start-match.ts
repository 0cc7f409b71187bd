import type { Setup } from '../../shared/engine/state.ts';
import { opposite } from '../../shared/engine/thread.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import {
  isPaired,
  levelsAt,
  matchSteps,
  misleads,
  openerIn,
  settingsAt,
  sideIn,
  type MatchStep,
  type Settings,
} from '../../shared/studies/conditions.ts';
import type { Agent } from '../agents/agent.ts';
import { beginPlaying, insertStudySeat } from '../db/study-writes.ts';
import type { Study, StudyParticipant } from '../generated/sqlite/client.ts';
import { isUnsaved } from '../matches/matches.ts';
import { SOFTWARE } from './check.ts';
import {
  counterpartOf,
  pinOf,
  UNDERSTUDY,
  withStandIn,
  worstCaseFor,
  worstCaseOf,
  type Tailored,
} from './counterpart.ts';
import { delegateOf } from './delegate.ts';
import { conditionOf, partOf, stepOf, withPart, type Part } from './part.ts';
import { callsModels } from './places.ts';
import { skipMatch } from './progress.ts';
import { purseOf, type Studies, type Version } from './studies.ts';
import { SEATS, Stopped, taskKey, taskRecord, termsOf } from './terms.ts';

export const PARTICIPANT_NAME = 'Participant';

export const playerOf = ({ id }: { id: string }): Player => ({
  id,
  name: PARTICIPANT_NAME,
  kind: 'human',
  role: 'guest',
});

export const toldOf = (settings: Settings): 'person' | 'ai' | 'nothing' =>
  settings.told === 'truth' ? (isPaired(settings) ? 'person' : 'ai') : settings.told;

/** Its own name could tell a participant which condition they are in. */
function labelOf(settings: Settings, agent?: Agent) {
  const told = toldOf(settings);
  const name =
    settings.counterpartName ?? { person: 'Participant B', ai: 'Computer', nothing: 'Negotiator B' }[told];
  const kinds = { person: 'human', ai: agent?.kind ?? 'model', nothing: 'undisclosed' } as const;
  return { name, kind: kinds[told] };
}

const isAmong = (frozen: unknown[], record: unknown) =>
  frozen.some((one) => JSON.stringify(one) === JSON.stringify(record));

export const isPinned = ({ counterparts }: Version, made: Tailored): boolean =>
  isAmong(
    counterparts.map((counterpart) => Object(counterpart).pin),
    pinOf(made),
  );

/** The settings as this person meets them. */
function castFor(
  studies: Studies,
  study: Study,
  person: StudyParticipant,
  { design }: Version,
  assigned: Settings,
): Settings {
  const settings =
    isPaired(assigned) && person.standIn
      ? withStandIn(assigned, design.waitingRoom.standIn ?? UNDERSTUDY)
      : assigned;
  if (person.mode !== 'pilot') return settings;
  const made = isPaired(settings) ? undefined : counterpartOf(studies.services.agents, settings);
  const spared = made && !isRefusal(made) && made.agent.model && !callsModels(study, person.mode);
  const bot = { counterpart: settings.voice ? settings.counterpart : UNDERSTUDY, voice: null };
  return { ...settings, replyDelaySeconds: 0, ...(spared && bot) };
}

const isReady = (part?: Part) => part?.person.phase === 'starting' && part.person.confirmed;

/** Works on a participant and, if that was all that their match was waiting for, starts it. */
export async function thenStart(
  studies: Studies,
  person: StudyParticipant,
  work: (part: Part) => Promise<Refusal | void>,
): Promise<Refusal | undefined> {
  let due = false;
  const refusal = await withPart(studies, person, async (part) => {
    const before = part.person.dueAt?.getTime();
    const result = await work(part);
    const { dueAt, queue, partnerId } = part.person;
    due = isReady(part) && dueAt?.getTime() !== before && (!queue || isReady(await partOf(part, partnerId)));
    return result;
  });
  if (due) await startMatch(studies, person.id);
  return refusal;
}

/** It is harmless to repeat, and to call for both of a pair. */
async function startMatch(studies: Studies, id: string): Promise<void> {
  const { prisma } = studies.services.db;
  const starting = (who: string) =>
    prisma.studyParticipant.findUnique({ where: { id: who, phase: 'starting' }, include: { study: true } });
  const person = await starting(id);
  const partner = person?.queue && person.partnerId ? await starting(person.partnerId) : undefined;
  if (!person || partner === null) return;
  const people = partner ? [person, partner].toSorted((a, b) => (a.id < b.id ? -1 : 1)) : [person];
  const trouble = await seat(studies, person.study, people);
  if (!trouble) return studies.services.feeds.changed(`study:${person.studyId}`);
  if (person.mode === 'real') await studies.pause(person.studyId, trouble);
  for (const one of people)
    await withPart(studies, one, async (part) => {
      if (part.person.phase === 'starting' && part.person.step === one.step)
        await skipMatch(part, 'technical-fault');
    });
}

/** Gives the reason, if the match can never be started as it was frozen. */
async function seat(studies: Studies, study: Study, people: StudyParticipant[]): Promise<string | undefined> {
  const { agents, lobby } = studies.services;
  const [person, partner] = people as [StudyParticipant, StudyParticipant?];
  const version = await studies.version(person.versionId);
  const { design } = version;
  const step = stepOf({ person, version }) as MatchStep;
  const condition = conditionOf(person);
  const assigned = settingsAt(design, condition, step);
  const settings = castFor(studies, study, person, version, assigned);
  const side = sideIn(settings, condition);
  const [own, other] = [SEATS[side], SEATS[opposite(side)]];
  const made = partner ? undefined : counterpartOf(agents, settings, opposite(side));
  if (isRefusal(made)) return made.error.message;
  const delegate = delegateOf(agents, settings);
  if (isRefusal(delegate)) return delegate.error.message;
  const changed = person.mode === 'real' && [made, delegate].find((one) => one && !isPinned(version, one));
  if (changed) return `${changed.agent.id} is no longer set up as it was at the launch.`;
  const { rules, parser, bots } = version.software;
  if (person.mode === 'real' && (rules !== SOFTWARE.rules || parser !== SOFTWARE.parser))
    return 'The rules or the price parser have changed since the launch. Launch a new version to go on.';
  const meetsBots = settings.allowsDelegation || settings.counterpart.startsWith('bot:');
  if (person.mode === 'real' && meetsBots && bots !== SOFTWARE.bots)
    return 'The bots have changed since the launch. Launch a new version to go on.';

  const later = matchSteps(design).slice(matchSteps(design).indexOf(step) + 1);
  const paid = callsModels(study, person.mode);
  const reserved = worstCaseOf(agents, design, condition, paid ? later : []);
  // The ledger holds the counterpart's share of this match from its start, but a delegate's only from the hand-over.
  const handedOver = worstCaseFor(paid ? [[delegate?.agent, settings]] : []);
  reserved.micros += handedOver.micros;
  reserved.tokens += handedOver.tokens;
  const row = {
    step: step.id,
    levels: JSON.stringify(levelsAt(design, condition, step.id)),
    settings: JSON.stringify(settings),
    assignedCounterpart: assigned.counterpart,
    actualCounterpart: settings.counterpart,
    told: toldOf(settings),
    misled: misleads(settings),
  };
  const writes = (setup: Setup) => {
    if (!isAmong(version.tasks, taskRecord(taskKey(step, settings), setup))) throw new Stopped(setup);
    return people.flatMap(({ id }, index) => [
      insertStudySeat({ ...row, participantId: id, matchId: setup.id, seat: index === 0 ? own : other }),
      beginPlaying(id, reserved),
    ]);
  };
  const { request, arrangement } = termsOf(design, step, settings, study.ownerId);
  const label = labelOf(settings, made?.agent);
  try {
    const started = await lobby.start(
      playerOf(person),
      {
        ...request,
        seats: { [own]: 'me', [other]: made?.agent.id ?? 'invite' },
        firstMover: openerIn(settings, side, condition),
      },
      {
        ...arrangement,
        terms: {
          contest: { kind: 'study', id: study.id },
          private: true,
          holdsReveal: !settings.reveal,
          ...(settings.allowsDelegation && { allowsDelegation: true }),
          ...(delegate && { delegateModel: delegate.agent.id }),
          ...(settings.pastLimit && settings.pastLimit !== 'warned' && { pastLimit: settings.pastLimit }),
        },
        players: partner && { [other]: playerOf(partner) },
        shownAs: { [other]: label, ...(partner && { [own]: label }) },
        purse: purseOf(study.id, person.mode, design),
        agents: made && { find: () => made.agent },
        writes,
      },
    );
    return isRefusal(started) && !isUnsaved(started) ? started.error.message : undefined;
  } catch (error) {
    if (error instanceof Stopped) return `The task ${settings.task} is no longer as it was at the launch.`;
    throw error;
  }
}
