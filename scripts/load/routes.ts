import { call, CAR, request, type Caller } from './calls.ts';

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: { enum?: string[] } }[];
}

/** Every GET route of the OpenAPI file, with a path that calls it. An id that was not seeded is a miss. */
export async function getRoutes(url: string, ids: Record<string, string>): Promise<[string, string][]> {
  const { paths } = await call<{ paths: Record<string, { get?: Operation }> }>({ url }, '/openapi.json');
  return Object.entries(paths).flatMap(([full, { get }]): [string, string][] => {
    if (!get) return [];
    const route = full.replace('/api', '');
    const query = (get.parameters ?? [])
      .filter((parameter) => parameter.in === 'query' && parameter.required)
      .map(({ name, schema }) => `${name}=${schema.enum?.[0] ?? CAR}`);
    // A long poll would be timed for its wait.
    if (get.parameters?.some(({ name }) => name === 'wait')) query.push('wait=0');
    const id = ids[route.split('/')[1] ?? ''] ?? 'missing';
    return [[route, `${route.replaceAll(/\{\w+\}/g, id)}?${query.join('&')}`]];
  });
}

export async function timeGet(caller: Caller, path: string) {
  const began = performance.now();
  const response = await request(caller, path);
  const { byteLength } = await response.arrayBuffer();
  return { status: response.status, bytes: byteLength, ms: performance.now() - began };
}
