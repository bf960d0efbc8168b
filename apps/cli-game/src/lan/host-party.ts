import { createGameOverScene, createRunScene } from '@void-gladiator/game-core';
import { createHostLobbyScene } from '@void-gladiator/menus/lan';
import type { HostSession, Invitation, RunOptions } from '@void-gladiator/protocol';
import { freshSeed } from '../game/fresh-seed.ts';
import type { World } from '../game/world.ts';
import { endingOf } from './ending.ts';
import { createHostMatch, type HostMatch } from './host-bout.ts';
import type { Party } from './party.ts';

/** What the lobby does not decide. With no seed, each match gets a fresh one. */
export interface MatchPlan {
  seed: string | null;
  firstWave: number;
}

const HOST_SEAT = 0;

function optionsFor(session: HostSession, { seed, firstWave }: MatchPlan): RunOptions {
  const { difficulty, seats } = session.lobby();
  return {
    mode: 'campaign',
    seed: seed ?? freshSeed(),
    difficulty,
    gladiators: seats.map(({ gladiator }) => gladiator),
    names: seats.map(({ name }) => name),
    firstWave,
  };
}

export function createHostParty(
  { session, invitation }: { session: HostSession; invitation: Invitation },
  plan: MatchPlan,
  { saves, sayOnExit }: World,
): Party {
  const { store } = saves;
  let scene = createHostLobbyScene(session, invitation);
  let match: HostMatch | null = null;
  let isInMenu = false;
  const role = { kind: 'host', setPaused: (paused: boolean) => (isInMenu = paused) } as const;

  function startMatch(): void {
    const options = optionsFor(session, plan);
    session.startMatch(options);
    match = createHostMatch(options, session, store);
    isInMenu = false;
    scene = createRunScene(match, HOST_SEAT, role);
  }

  function stopMatch(): HostMatch | null {
    const ended = match;
    if (ended === null) return null;
    match = null;
    ended.end();
    store.bestiary.add(ended.summary().met);
    const replay = store.replays.list().find(({ runId }) => runId === ended.id);
    if (replay) sayOnExit(`The last match's replay is ${replay.file}`);
    return ended;
  }

  function finishMatch(): void {
    const ended = stopMatch();
    if (ended === null) return;
    const result = { options: ended.options, summary: ended.summary(), view: ended.view() };
    session.endMatch(result.summary);
    scene = createGameOverScene({ ...endingOf(result, saves), localPlayer: HOST_SEAT, role });
  }

  return {
    scene: () => scene,
    keepUp: (hasRoom) => session.setPaused(isInMenu || !hasRoom),
    carryOut({ type }) {
      if (type === 'start_match') startMatch();
      else if (type === 'finish_run') finishMatch();
      else scene = createHostLobbyScene(session, invitation);
    },
    close() {
      stopMatch();
      session.close();
    },
  };
}
