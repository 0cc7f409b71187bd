import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The server trusts a cookie only when Origin matches Host, so the proxy must leave Host alone.
const api = { target: `http://127.0.0.1:${process.env.COUNTEROFFER_API_PORT ?? 3000}`, changeOrigin: false };

export default defineConfig({
  root: 'client',
  plugins: [react()],
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api': api, '/healthz': api, '/socket.io': { ...api, ws: true } } },
});
