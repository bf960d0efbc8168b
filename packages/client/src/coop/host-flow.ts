import { DEFAULT_RUN } from '@void-gladiator/content';
import { createRunScene } from '@void-gladiator/game-core';
import { createHostLobbyScene } from '@void-gladiator/menus/coop';
import type { HostedGame } from '@void-gladiator/network-lan';
import { MAX_REPLAY_COPY_BYTES } from '@void-gladiator/protocol/wire';
import { randomSeed } from '../runs/random-seed.ts';
import { createCoopOptions } from '../runs/run-options.ts';
import { createCoopGameOverScene, type CoopContext, type CoopFlow } from './coop-flow.ts';
import type { CoopOptions } from './coop-options.ts';
import { createHostMatch, type HostMatch } from './host-match.ts';

const HOST_SEAT = 0;

/** Shows the host's lobby, and starts and ends matches when the host asks. */
export function startHostFlow(
  { session, invitation }: HostedGame,
  { seed, firstWave = DEFAULT_RUN.firstWave }: CoopOptions,
  context: CoopContext,
): CoopFlow {
  const { platform, store } = context;
  let match: HostMatch | null = null;
  let isPauseMenuOpen = false;

  const showLobby = (): void => context.show(createHostLobbyScene(session, invitation));

  function startMatch(): void {
    const choices = { seed: seed ?? randomSeed(platform), firstWave };
    const options = createCoopOptions({ ...session.lobby(), ...choices });
    session.startMatch(options);
    match = createHostMatch(options, session, context);
    isPauseMenuOpen = false;
    const setPaused = (paused: boolean): void => void (isPauseMenuOpen = paused);
    context.show(createRunScene(match, HOST_SEAT, { kind: 'host', setPaused }));
  }

  /** Ends the match, and stores its replay and the enemies met. Returns `null` if none was running. */
  function stopMatch(): HostMatch | null {
    const ended = match;
    if (ended === null) return null;
    match = null;
    ended.end();
    store.bestiary.add(ended.summary().met);
    const replay = store.replays.list().find(({ runId }) => runId === ended.id);
    if (replay)
      context.setExitMessage(
        `The last match's replay is ${platform.storage.displayName(replay.path)}`,
      );
    return ended;
  }

  function readReplay({ id }: HostMatch): Uint8Array | null {
    const listed = store.replays.list().find(({ runId }) => runId === id);
    const file = listed && store.replays.read(listed.path, MAX_REPLAY_COPY_BYTES);
    return file?.ok ? file.bytes : null;
  }

  function finishMatch(): void {
    const ended = stopMatch();
    if (ended === null) return;
    const result = {
      options: ended.options,
      summary: ended.summary(),
      view: ended.view(),
      tallies: ended.tallies(),
    };
    session.endMatch({ ...result, replay: readReplay(ended) });
    context.show(createCoopGameOverScene(result, HOST_SEAT, context));
  }

  showLobby();

  return {
    beforeTick: (isWindowLargeEnough) => session.setPaused(isPauseMenuOpen || !isWindowLargeEnough),
    handle({ type }) {
      if (type === 'start_match') startMatch();
      else if (type === 'finish_run') finishMatch();
      else showLobby();
    },
    close() {
      stopMatch();
      session.close();
    },
  };
}
