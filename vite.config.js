import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = `http://localhost:${process.env.PORT ?? 8000}`;

export default defineConfig({
  root: 'src/client',
  publicDir: '../../public',
  plugins: [react()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
  },
  // For `npx vite` beside a running server.
  server: {
    proxy: {
      '^/(games|api)/': { target: server },
      '/socket.io': { target: server, ws: true },
    },
  },
});
