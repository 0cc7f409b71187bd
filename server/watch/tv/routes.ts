import { refuse } from '../../../shared/protocol/refusal.ts';
import { Tv, TvModels } from '../../../shared/protocol/watch.ts';
import type { Services } from '../../services.ts';
import { Channel } from './channel.ts';
import { House } from './house.ts';

export function tvRoutes(services: Services): void {
  const { api, agents, players } = services;
  const { prisma } = services.db;
  const house = new House(services);
  const channel = new Channel(services, house);

  api.open('get', '/tv', { summary: 'See what is on TV', output: Tv }, async (): Promise<Tv> => ({
    matchId: await channel.matchId(),
    models: (await house.allowance()).models,
  }));
  api.forRole(
    'organiser',
    'post',
    '/tv/models',
    { summary: 'Choose the models that play on TV, on your allowance', input: TvModels, output: TvModels },
    async ({ player, input }) => {
      const models = [...new Set(input.models)];
      const offered = agents.list().flatMap(({ id, kind }) => (kind === 'model' ? id : []));
      const unknown = models.find((id) => !offered.includes(id));
      if (unknown) return refuse('invalid', `models: "${unknown}" is not one of this server's models.`);
      await prisma.$transaction([
        prisma.tvModel.deleteMany(),
        prisma.tvModel.createMany({ data: models.map((agentId) => ({ agentId, organiserId: player.id })) }),
      ]);
      return { models };
    },
  );

  players.onErase((organiserId) => prisma.tvModel.deleteMany({ where: { organiserId } }));
}
