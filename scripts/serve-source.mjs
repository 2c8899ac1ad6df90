import { esbuildPlugin } from '@web/dev-server-esbuild'

/** How the gallery and the element tests serve our TypeScript to a browser. */
export const serveSource = {
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    {
      // nanostores reads this, and a browser has no `process`.
      name: 'node-env',
      transform: ({ path, body }) =>
        path.includes('/nanostores/') ? body.replaceAll('process.env.NODE_ENV', '"production"') : undefined,
    },
  ],
}
