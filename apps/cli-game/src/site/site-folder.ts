import { fileURLToPath } from 'node:url';

export const IS_RUN_FROM_SOURCE = import.meta.url.endsWith('.ts');

/** Where the browser's game is built. The bundle has this file in its folder of parts. */
export const SITE_FOLDER = fileURLToPath(
  new URL(IS_RUN_FROM_SOURCE ? '../../../../dist/web' : '../web', import.meta.url),
);
