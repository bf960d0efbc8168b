import {
  createGameOverScene,
  createRunScene,
  createSavedRunsScene,
} from '@void-gladiator/game-core';
import { createHelpScene, createRecordsScene, createSettingsScene } from '@void-gladiator/menus';
import type { LiveSettings, Request, Scene } from '@void-gladiator/protocol';
import { watchableRuns, watchScene } from '../replays/scene.ts';
import type { Saves } from '../saves.ts';
import type { RunKeeper, RunOrder } from './run-keeper.ts';
import { openTitle } from './title.ts';

/** Holds the scenes that are on stage, and carries out what the top one asks for. */
export interface Director {
  scene(): Scene;
  carryOut(request: Request): void;
}

/** The requests that need no earlier scene. */
export type Opening = Extract<Request, { type: 'show_title' | 'start_run' }>;

interface World {
  saves: Saves;
  runs: RunKeeper;
  settings: LiveSettings;
  quit(): void;
}

const LOCAL_PLAYER = 0;

function gameOverScene({ runs, saves }: World): Scene | null {
  const ended = runs.end();
  if (ended === null) return null;
  const { bout, ...result } = ended;
  const notices = saves.notices();
  return createGameOverScene({ ...result, options: bout.options, view: bout.view(), notices });
}

function screenScene({ screen }: Extract<Request, { type: 'open' }>, world: World): Scene {
  switch (screen) {
    case 'settings':
      return createSettingsScene(world.settings);
    case 'records':
      return createRecordsScene(world.saves.store.records(), watchableRuns(world.saves.store));
    case 'saved_runs':
      return createSavedRunsScene(world.saves.store.savedRuns.list());
    case 'help':
      return createHelpScene(world.runs.met());
  }
}

/** The arena of the scene beneath stays in the picture, standing still. */
function over(beneath: Scene, scene: Scene): Scene {
  const { arena } = beneath.project();
  const behind = arena && { ...arena, showing: 'backdrop' as const };
  return { ...scene, project: () => ({ ...scene.project(), arena: behind }) };
}

export function createDirector(opening: Opening, world: World): Director {
  let lastChosen: RunOrder | null = null;

  function title(): Scene {
    world.runs.leave();
    return openTitle(world.saves, world.settings, lastChosen);
  }

  function sceneFor(request: Opening | Extract<Request, { type: 'finish_run' }>): Scene {
    switch (request.type) {
      case 'show_title':
        return title();
      case 'start_run':
        if (request.options.mode !== 'daily') lastChosen = request.options;
        return createRunScene(world.runs.start(request.options), LOCAL_PLAYER);
      case 'finish_run':
        return gameOverScene(world) ?? title();
    }
  }

  let scene = sceneFor(opening);
  let waiting: Scene[] = [];

  /** Over a new title, since the old one offers what was saved before. */
  function showSavedRuns(): void {
    const beneath = title();
    const saved = world.saves.store.savedRuns.list();
    waiting = saved.length > 0 ? [beneath] : [];
    scene = saved.length > 0 ? over(beneath, createSavedRunsScene(saved)) : beneath;
  }

  function continueRun(id: string): void {
    const bout = world.runs.resume(id);
    if (bout === null) return showSavedRuns();
    waiting = [];
    scene = createRunScene(bout, LOCAL_PLAYER);
  }

  return {
    scene: () => scene,
    carryOut(request) {
      switch (request.type) {
        case 'quit':
          return world.quit();
        case 'open':
          waiting.push(scene);
          scene = over(scene, screenScene(request, world));
          return;
        case 'continue_run':
          return continueRun(request.id);
        case 'discard_run':
          world.runs.discard(request.id);
          return showSavedRuns();
        case 'watch':
          waiting.push(scene);
          scene = watchScene(world.saves.store, request.runId);
          return;
        case 'close':
          scene = waiting.pop() ?? scene;
          return;
        default:
          waiting = [];
          scene = sceneFor(request);
      }
    },
  };
}
