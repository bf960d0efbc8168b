import { DEFAULT_RUN } from '@void-gladiator/content';
import { createRunScene } from '@void-gladiator/game-core';
import type { CoopGameOverData } from '@void-gladiator/game-core/coop';
import { createHostLobbyScene } from '@void-gladiator/menus/coop';
import type { HostedGame } from '@void-gladiator/network-lan';
import { hasGuests } from '@void-gladiator/protocol';
import { randomSeed } from '../runs/random-seed.ts';
import { createCoopOptions } from '../runs/run-options.ts';
import { findHostReplay, type HostReplay } from './after-match/host-replay.ts';
import { recordMatch } from './after-match/record-match.ts';
import { showResults } from './after-match/show-results.ts';
import type { CoopContext, CoopFlow } from './coop-flow.ts';
import type { CoopOptions } from './coop-options.ts';
import { createHostMatch, type HostMatch } from './host-match.ts';

const HOST_SEAT = 0;

/** Shows the host's lobby, and starts and ends matches when the host asks. */
export function startHostFlow(
  { session, invitation }: HostedGame,
  { seed, firstWave = DEFAULT_RUN.firstWave }: CoopOptions,
  context: CoopContext,
): CoopFlow {
  let match: HostMatch | null = null;
  let isPauseMenuOpen = false;

  const showLobby = (): void => context.show(createHostLobbyScene(session, invitation));

  function startMatch(): void {
    const choices = { seed: seed ?? randomSeed(context.platform), firstWave };
    const options = createCoopOptions({ ...session.lobby(), ...choices });
    session.startMatch(options);
    match = createHostMatch(options, session, context);
    isPauseMenuOpen = false;
    const setPaused = (paused: boolean): void => void (isPauseMenuOpen = paused);
    context.show(createRunScene(match, HOST_SEAT, { kind: 'host', setPaused }));
  }

  /** Ends the match, and stores its replay and its results. Returns `null` if none was running. */
  function stopMatch(): { result: CoopGameOverData; replay: HostReplay } | null {
    if (match === null) return null;
    const { id, options, summary, view, tallies, end } = match;
    match = null;
    const result = recordMatch(
      { options, summary: summary(), view: view(), tallies: tallies() },
      { seat: HOST_SEAT, replayId: id },
      context,
    );
    end();
    return { result, replay: findHostReplay(id, context) };
  }

  function finishMatch(): void {
    const ended = stopMatch();
    if (ended === null) return;
    const { result, replay } = ended;
    session.endMatch({ ...result, replay: replay.readFile() });
    showResults(result, replay, context, {
      connectionStatus: () => 'open',
      hasGuests: () => hasGuests(session.lobby()),
    });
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
      const ended = stopMatch();
      // The guests keep a record of a match that got anywhere. There is no time to send its replay.
      if (ended && ended.result.summary.score > 0)
        session.endMatch({ ...ended.result, replay: null });
      session.close();
    },
  };
}
