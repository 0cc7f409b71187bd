import { z } from 'zod';
import { MAX_ASSISTANTS } from '../../shared/classes/limits.ts';
import { PageQuery } from '../../shared/protocol/api.ts';
import {
  Addresses,
  ClassChange,
  ClassList,
  Classroom,
  NewAssistant,
  NewClass,
} from '../../shared/protocol/classes.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import { refuseOverCeiling } from '../agents/spend/ceiling.ts';
import { newId } from '../ids.ts';
import type { Services } from '../services.ts';
import { given, ownClass, OWNER_ONLY, taughtClass } from './access.ts';
import { addressesFor } from './addresses.ts';
import { newClassCode } from './codes.ts';
import { deleteClass } from './deletion.ts';
import { tellAll, tellStaff } from './news.ts';
import { classesOf, overviewOf } from './overview.ts';

const firstBudget = ({ config: { spending } }: Services) => ({
  budgetUsd: Math.min(20, spending.organiserBudgetUsd),
  budgetTokens: Math.min(10_000_000, spending.organiserBudgetTokens),
});
const Done = z.object({});

export function classroomRoutes(services: Services): void {
  const { api } = services;
  const { classroom, classAssistant, authUser } = services.db.prisma;
  const asStaff = given(services, taughtClass);
  const asOwner = given(services, ownClass);

  api.forPlayers(
    'get',
    '/classes',
    { summary: 'List the classes that you teach or are in', input: PageQuery, output: ClassList },
    ({ player, input }) => classesOf(services, player, input.before),
  );
  api.forRole(
    'organiser',
    'post',
    '/classes',
    { summary: 'Make a class', input: NewClass, output: Classroom, limit: 'matches' },
    async ({ player, input }) => {
      let code = newClassCode();
      while (await classroom.count({ where: { code } })) code = newClassCode();
      const made = await classroom.create({
        data: { id: newId(), code, ownerId: player.id, ...input, ...firstBudget(services) },
      });
      return overviewOf(services, made, player);
    },
  );
  api.forRole(
    'player',
    'get',
    '/classes/:id',
    { summary: 'See a class that you teach', output: Classroom },
    asStaff((found, { player }) => overviewOf(services, found, player)),
  );
  api.forRole(
    'player',
    'patch',
    '/classes/:id',
    {
      summary: 'Rename or lock a class, message it, or set its budget',
      input: ClassChange,
      output: Classroom,
    },
    asStaff(async ({ id, ownerId }, { player, input }) => {
      if (ownerId !== player.id && (input.budgetUsd ?? input.budgetTokens) !== undefined) return OWNER_ONLY;
      const tooMuch =
        refuseOverCeiling(services.config, 'usd', input.budgetUsd) ??
        refuseOverCeiling(services.config, 'tokens', input.budgetTokens);
      if (tooMuch) return tooMuch;
      const changed = await classroom.update({ where: { id }, data: input });
      tellAll(services, id);
      return overviewOf(services, changed, player);
    }),
  );
  api.forRole(
    'player',
    'delete',
    '/classes/:id',
    { summary: 'Delete a class, with its students, transcripts and grades', output: Done },
    asOwner(({ id }) => deleteClass(services, id).then(() => ({}))),
  );
  api.forRole(
    'player',
    'get',
    '/classes/:id/addresses',
    { summary: 'See where phones could reach this machine', output: Addresses },
    (call) => asStaff(() => addressesFor(call.response.req))(call),
  );

  api.forRole(
    'player',
    'post',
    '/classes/:id/assistants',
    { summary: 'Add a teaching assistant', input: NewAssistant, output: Done },
    asOwner(async ({ id: classId, ownerId }, { input: { username } }) => {
      const playerId = (await authUser.findUnique({ where: { username } }))?.playerId;
      if (!playerId)
        return refuse(
          'invalid',
          `No account has the username "${username}". They can sign up for one first.`,
        );
      if (playerId === ownerId) return refuse('invalid', 'That is you.');
      if ((await classAssistant.count({ where: { classId } })) >= MAX_ASSISTANTS)
        return refuse('invalid', `A class has at most ${MAX_ASSISTANTS} assistants.`);
      const key = { classId, playerId };
      await classAssistant.upsert({ where: { classId_playerId: key }, create: key, update: {} });
      tellStaff(services, classId);
      return {};
    }),
  );
  api.forRole(
    'player',
    'delete',
    '/classes/:id/assistants/:playerId',
    { summary: 'Remove a teaching assistant', output: Done },
    async ({ id: classId, player, response }) => {
      const owned = await ownClass(services, classId, player);
      if (isRefusal(owned)) return owned;
      await classAssistant.deleteMany({ where: { classId, playerId: String(response.req.params.playerId) } });
      tellStaff(services, classId);
      return {};
    },
  );
}
