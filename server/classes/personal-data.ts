import type { Services } from '../services.ts';
import { deleteClass } from './deletion.ts';
import { readExercise } from './exercise.ts';
import { tellStaff } from './news.ts';
import { entryOf } from './student.ts';

export function personalData(services: Services): void {
  const { players } = services;
  const { classroom, classStudent, classAssistant } = services.db.prisma;

  // Results are left to the export of matches, which knows when a reveal is held.
  players.onExport('classes', async (playerId) => {
    const entries = { include: { exercise: true, seats: { select: { matchId: true } } } };
    const places = await classStudent.findMany({
      where: { playerId },
      include: { classroom: true, entries },
    });
    const owned = await classroom.findMany({ where: { ownerId: playerId } });
    const assisted = await classAssistant.findMany({ where: { playerId }, include: { classroom: true } });
    const others = assisted.map((post) => post.classroom).filter(({ ownerId }) => ownerId !== playerId);
    const taught = [...owned, ...others];
    return {
      taught: taught.map(({ id, name, ownerId }) => ({
        id,
        name,
        as: ownerId === playerId ? 'instructor' : 'assistant',
      })),
      joined: places.map((place) => ({
        class: place.classroom.name,
        name: place.name,
        roster: entryOf(place),
        removed: place.removed,
        waiting: place.waiting,
        seenAt: place.seenAt,
        exercises: place.entries.map(({ exercise, seats, preparation, studentId: _id, ...entry }) => ({
          ...entry,
          title: readExercise({ ...exercise, classroom: place.classroom }).plan.title,
          preparation: preparation && (JSON.parse(preparation) as unknown),
          matchIds: seats.map(({ matchId }) => matchId),
        })),
      })),
    };
  });

  players.onErase(async (playerId) => {
    const places = await classStudent.findMany({ where: { playerId } });
    await classStudent.deleteMany({ where: { playerId } });
    await classAssistant.deleteMany({ where: { playerId } });
    for (const { classId } of places) tellStaff(services, classId);
    for (const { id } of await classroom.findMany({ where: { ownerId: playerId } }))
      await deleteClass(services, id);
  });
}
