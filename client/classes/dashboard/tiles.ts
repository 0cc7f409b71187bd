import type { Dashboard } from '../../../shared/protocol/classes.ts';

export interface BoardProps {
  dashboard: Dashboard;
  refresh: () => unknown;
}

export type Pupil = Dashboard['students'][number];
type Table = Dashboard['tables'][number];

export interface Tile extends Table {
  seats: (Table['seats'][number] & { student: Pupil | undefined; name: string; offline: boolean })[];
  needsHelp: boolean;
}

/** Each table with its students, and whether the instructor should look at it. */
export function tilesOf({ tables, students }: Dashboard): Tile[] {
  const seated = new Map(students.map((student) => [`${student.matchIds[0]} ${student.role}`, student]));
  return tables.map((table) => {
    const open = table.status !== 'ended';
    const seats = table.seats.map((seat) => {
      const student = seated.get(`${table.matchId} ${seat.role}`);
      return {
        ...seat,
        student,
        name: seat.agent ?? student?.name ?? 'A former student',
        offline: open && student?.online === false,
      };
    });
    const needsHelp =
      table.stuck || table.fault !== null || seats.some(({ offline, standIn }) => offline && !standIn);
    return { ...table, seats, needsHelp };
  });
}
