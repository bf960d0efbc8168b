import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { buildReplayPlayer } from '../cli-game/packaging/build-replay-player.js';

const VOID_COLOR = '#07060d';

/**
 * The page runs only its own files, and connects only to its own server, which may be a co-op host.
 * The development server needs inline styles, so it has no policy.
 */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy is in the page, so that it holds on any host. It must come before all that it governs. */
const contentSecurityPolicy = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

const REPLAY_PLAYER = 'virtual:replay-player';

/** The player of exported pages, as a module that the game imports on demand. */
const replayPlayer = {
  name: 'replay-player',
  resolveId: (id) => (id === REPLAY_PLAYER ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${REPLAY_PLAYER}`) return null;
    const { player, inputs } = await buildReplayPlayer();
    for (const file of inputs) this.addWatchFile(file);
    return `export default ${JSON.stringify(player)};`;
  },
};

/** The service worker has a build of its own, which ignores this one's `logLevel`. */
const quiet = { name: 'quiet', config: () => ({ logLevel: 'warn' }) };

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,png}'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [quiet] },
  },
  includeManifestIcons: false,
  manifest: {
    name: 'Void Gladiator',
    short_name: 'Gladiator',
    description: 'An arena shooter, and a puzzle whose rules you can push.',
    display: 'standalone',
    theme_color: VOID_COLOR,
    background_color: VOID_COLOR,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
});

/**
 * Keeps the first load in one file. Otherwise it is split wherever code that loads on demand shares a
 * module with it, and small files compress worse. The entry stays apart, since that code would wait for its `await`s.
 */
const firstLoad = {
  name: 'game',
  tags: ['$initial'],
  test: (id) => !/(main\.ts|index\.html)$/.test(id),
};

export default defineConfig({
  // Every address is relative, so the site works from any folder.
  base: './',
  plugins: [contentSecurityPolicy, replayPlayer, installable],
  server: { host: '127.0.0.1' },
  build: {
    assetsInlineLimit: 0,
    // The benchmark holds the first load to its budget.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { codeSplitting: { groups: [firstLoad] } },
      // The client loads some code on demand for the terminal's sake, which the page needs from its start.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
