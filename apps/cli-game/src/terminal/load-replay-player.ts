import { readFileSync } from 'node:fs';
import type { ReplayPlayer } from '@void-gladiator/clips';

/** It is imported by its address, so that the bundle does not take in esbuild. */
const BUILDER = '../../packaging/build-replay-player.js';

/** The bundle has the player in its folder of parts. From the source it is built each time, so it is never stale. */
export async function loadReplayPlayer(): Promise<ReplayPlayer> {
  if (!import.meta.url.endsWith('.ts'))
    return JSON.parse(readFileSync(new URL('replay-player.json', import.meta.url), 'utf8'));
  const { buildReplayPlayer } = await import(new URL(BUILDER, import.meta.url).href);
  return (await buildReplayPlayer()).player;
}
