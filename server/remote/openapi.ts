import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import type { Route } from '../web/api.ts';

const Failure = z
  .object({ error: z.looseObject({ code: z.string(), message: z.string() }) })
  .meta({ id: 'Failure' });

const json = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });

function operation({ method, path, role, summary, input, output, fileBytes }: Route): RouteConfig {
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  return {
    method,
    path: `/api${path.replaceAll(/:(\w+)/g, '{$1}')}`,
    summary,
    ...(role && role !== 'guest' && { description: `Needs the role "${role}", or a higher one.` }),
    security: role ? [{ token: [] }] : [{}, { token: [] }],
    request: {
      params: z.object(Object.fromEntries(names)),
      ...(input &&
        (method === 'get' ? { query: input as z.ZodObject } : { body: { required: true, ...json(input) } })),
      ...(fileBytes && {
        body: {
          required: true,
          content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
        },
      }),
    },
    responses: {
      200: { description: 'Done.', ...json(output ?? z.looseObject({})) },
      default: { description: 'Refused. Nothing has changed.', ...json(Failure) },
    },
  };
}

/** The OpenAPI 3.1 description of these routes, from the schemas that check them. */
export const openApiDocument = (routes: readonly Route[]): object =>
  new OpenApiGeneratorV31([
    {
      type: 'component',
      componentType: 'securitySchemes',
      name: 'token',
      component: { type: 'http', scheme: 'bearer' },
    },
    ...routes.map((route) => ({ type: 'route' as const, route: operation(route) })),
  ]).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'Counteroffer',
      version: manifest.version,
      description: manifest.description,
      license: { name: 'MIT', identifier: 'MIT' },
    },
  });
