import { OFFLINE_AFTER_MS } from '../../shared/classes/limits.ts';
import { idKey, nameParts } from '../../shared/classes/names.ts';
import type { Student } from '../../shared/protocol/classes.ts';
import type { ClassStudent } from '../generated/sqlite/client.ts';
import { newId } from '../ids.ts';
import { newSeatCode } from './codes.ts';

/** A row of a roster, kept as it came, since a gradebook must give it back unchanged. */
export interface RosterEntry {
  name: string;
  id: string;
  sisId: string;
  login: string;
  email: string;
  idNumber: string;
  section: string;
  integrationId: string;
  rootAccount: string;
}

export const entryOf = ({ roster }: Pick<ClassStudent, 'roster'>): RosterEntry | null =>
  roster === null ? null : (JSON.parse(roster) as RosterEntry);

/** Whatever tells this student from every other. The first is the one that they know best. */
export const idsOf = (entry: RosterEntry | null): [column: string, id: string][] =>
  (['email', 'login', 'idNumber', 'sisId', 'id'] as const).flatMap((column) =>
    entry?.[column] ? [[column, entry[column]]] : [],
  );

export const contactOf = (entry: RosterEntry | null): string => idsOf(entry)[0]?.[1] ?? '';

/** The columns that say who a student is. */
export const identity = (name: string, entry: RosterEntry | null) => ({
  name,
  roster: entry && JSON.stringify(entry),
  words: ` ${[...nameParts(name), ...idsOf(entry).map(([, id]) => idKey(id))].join(' ')} `,
});

export const newStudent = (classId: string, name: string, entry: RosterEntry | null) => ({
  id: newId(),
  classId,
  seatCode: newSeatCode(),
  ...identity(name, entry),
});

export const isOnline = ({ seenAt }: Pick<ClassStudent, 'seenAt'>, now: number): boolean =>
  seenAt !== null && now - seenAt.getTime() < OFFLINE_AFTER_MS;

/** Selects those in the room who may be given a brief. */
export const seenWithin = (ms: number) => ({
  removed: false,
  waiting: false,
  playerId: { not: null },
  seenAt: { gt: new Date(Date.now() - ms) },
});

export const shownStudent = (student: ClassStudent, now: number): Student => ({
  id: student.id,
  name: student.name,
  contact: contactOf(entryOf(student)),
  onRoster: student.roster !== null,
  joined: student.playerId !== null,
  online: isOnline(student, now),
  removed: student.removed,
  waiting: student.waiting,
});

const COLLATOR = new Intl.Collator('en', { numeric: true });
export const byName = (one: { name: string }, other: { name: string }): number =>
  COLLATOR.compare(one.name, other.name);
