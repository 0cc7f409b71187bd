import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { readJson, send } from '../web/api.ts';

/** What outside programs use besides the API itself. Both libraries load on first use. */
export function remoteRoutes({ api, pages }: Services): void {
  let document: Promise<object> | undefined;
  api.open(
    'get',
    '/openapi.json',
    { summary: 'This description' },
    () => (document ??= import('./openapi.ts').then(({ openApiDocument }) => openApiDocument(api.routes))),
  );

  pages.post('/mcp', readJson, async (request, response) => {
    const caller = await api.admit(request, 'guest');
    if (isRefusal(caller)) return send(response, caller);
    await (await import('./mcp.ts')).answerMcp(api, request, response);
  });
  pages.all('/mcp', (_request, response) =>
    send(
      response.set('Allow', 'POST'),
      refuse('invalid', 'This is an MCP endpoint, and takes only POST.'),
      405,
    ),
  );
}
