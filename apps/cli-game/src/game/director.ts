import { createGameOverScene, createRunScene, createTitleScene } from '@void-gladiator/game-core';
import type { Request, Scene } from '@void-gladiator/protocol';
import type { Saves } from '../saves.ts';
import type { RunKeeper } from './run-keeper.ts';

/** Holds the scene that is on stage, and carries out what scenes ask for. */
export interface Director {
  scene(): Scene;
  carryOut(request: Request): void;
}

/** The requests that need no earlier scene. */
export type Opening = Extract<Request, { type: 'show_title' | 'start_run' }>;

interface World {
  saves: Saves;
  runs: RunKeeper;
  quit(): void;
}

const LOCAL_PLAYER = 0;

function titleScene({ saves, runs }: World): Scene {
  runs.end();
  const bestScore = Math.max(0, ...saves.store.records().bests.map((best) => best.score));
  return createTitleScene({ bestScore, notices: saves.notices() });
}

function gameOverScene(world: World): Scene {
  const ended = world.runs.end();
  if (ended === null) return titleScene(world);
  const { bout, summary, records } = ended;
  const notices = world.saves.notices();
  return createGameOverScene({
    options: bout.options,
    summary,
    view: bout.view(),
    records,
    notices,
  });
}

function sceneFor(request: Exclude<Request, { type: 'quit' }>, world: World): Scene {
  switch (request.type) {
    case 'show_title':
      return titleScene(world);
    case 'start_run':
      return createRunScene(world.runs.start(request.options), LOCAL_PLAYER);
    case 'finish_run':
      return gameOverScene(world);
  }
}

export function createDirector(opening: Opening, world: World): Director {
  let scene = sceneFor(opening, world);
  return {
    scene: () => scene,
    carryOut(request) {
      if (request.type === 'quit') world.quit();
      else scene = sceneFor(request, world);
    },
  };
}
