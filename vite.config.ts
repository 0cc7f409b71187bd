import { gzipAsync } from '@gfx/zopfli';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';

// The server trusts a cookie only when Origin matches Host, so the proxy must leave Host alone.
const api = { target: `http://127.0.0.1:${process.env.COUNTEROFFER_API_PORT ?? 3000}`, changeOrigin: false };

/**
 * Loads client/net/early.ts ahead of the main script, and lists the scripts that it may ask for.
 * A second script tag in the page would be merged with the first.
 */
const askEarly: Plugin = {
  name: 'ask-early',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(_html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const chunkOf = (source: string) => {
        const chunk = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith(source));
        if (!chunk) throw new Error(`The build has no script for ${source}.`);
        return chunk;
      };
      const template = (id: string, source: string) => {
        const { fileName, imports } = chunkOf(source);
        const children = [fileName, ...imports].map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', href: `/${file}` },
        }));
        return { tag: 'template', attrs: { id }, children };
      };
      return [
        template('early-routes', 'shell/routes.ts'),
        template('early-reader', 'composer/price-reader.ts'),
        {
          tag: 'script',
          attrs: { type: 'module', async: true, src: `/${chunkOf('net/early.ts').fileName}` },
        },
      ].map((tag) => ({ ...tag, injectTo: 'head' as const }));
    },
  },
};

/** The page connects by WebSocket alone, but socket.io has no setting that leaves its other transports out. */
const webSocketOnly: Plugin = {
  name: 'web-socket-only',
  apply: 'build',
  transform: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\// },
    handler: (code, id) => ({
      code: id.endsWith('/index.js')
        ? "import { WS } from './websocket.js'; export const transports = { websocket: WS };"
        : code,
      moduleSideEffects: false,
    }),
  },
};

/** A classroom's plain HTTP gets gzip, and Zopfli's is about 4% smaller than zlib's. */
const zopfli = defineAlgorithm(async (script) =>
  Buffer.from(await gzipAsync(script as Buffer, { numiterations: 1 })),
);

export default defineConfig({
  root: 'client',
  plugins: [
    react(),
    askEarly,
    webSocketOnly,
    compression({ include: /\.(js|css)$/, algorithms: ['brotliCompress', zopfli] }),
  ],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Compression is meant to take most of the time.
      checks: { bundlerTimings: false },
      input: { index: 'client/index.html', early: 'client/net/early.ts' },
      // Scripts list each other by name, so short names keep them small.
      output: { chunkFileNames: 'assets/[hash].js', assetFileNames: 'assets/[hash][extname]' },
    },
  },
  server: { proxy: { '/api': api, '/healthz': api, '/socket.io': { ...api, ws: true } } },
});
