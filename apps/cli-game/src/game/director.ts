import {
  createGameOverScene,
  createRunScene,
  createSavedRunsScene,
} from '@void-gladiator/game-core';
import { createHelpScene, createRecordsScene, createSettingsScene } from '@void-gladiator/menus';
import type { SceneRequest, Scene } from '@void-gladiator/protocol';
import type { Coop } from '../lan/coop.ts';
import { watchableRuns, watchScene } from '../replays/scene.ts';
import type { RunOrder } from './run-keeper.ts';
import { openTitle } from './title.ts';
import type { World } from './world.ts';

/** Holds the scenes that are on stage, and carries out what the top one asks for. */
export interface Director {
  scene(): Scene;
  carryOut(request: SceneRequest): void;
  /** Set from the Co-op screen until the title is back. */
  coop(): Coop | null;
}

/** What needs no earlier scene. Co-op and Proofs are handed in, so that they load only when used. */
export type Opening =
  | Extract<SceneRequest, { type: 'show_title' | 'start_run' }>
  | { type: 'scene'; open(world: World): Scene }
  | { type: 'coop'; open(world: World): Coop };

const LOCAL_PLAYER = 0;

function gameOverScene({ runs, saves }: World): Scene | null {
  const ended = runs.end();
  if (ended === null) return null;
  const { match, ...result } = ended;
  const notices = saves.notices();
  return createGameOverScene({ ...result, options: match.options, view: match.view(), notices });
}

function screenScene({ screen }: Extract<SceneRequest, { type: 'open' }>, world: World): Scene {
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
  let coop: Coop | null = null;
  let base: Pick<Coop, 'scene'>;
  /** The screens that lie over the base, the top one last. */
  let covers: Scene[] = [];

  const scene = (): Scene => covers.at(-1) ?? base.scene();

  function show(next: Scene): void {
    coop?.close();
    coop = null;
    covers = [];
    base = { scene: () => next };
  }

  function showTitle(): void {
    world.runs.leave();
    show(openTitle(world.saves, world.settings, lastChosen));
  }

  function begin(request: Opening): void {
    switch (request.type) {
      case 'show_title':
        return showTitle();
      case 'start_run':
        if (request.options.mode !== 'daily') lastChosen = request.options;
        return show(createRunScene(world.runs.start(request.options), LOCAL_PLAYER));
      case 'scene':
        return show(request.open(world));
      case 'coop':
        base = coop = request.open(world);
    }
  }

  /** The player may have gone elsewhere by the time it has loaded. */
  async function loadCoop(): Promise<void> {
    const asker = scene();
    const { openCoop } = await import('../lan/coop.ts');
    if (scene() === asker) base = coop = openCoop({ type: 'ask', flags: {} }, world);
  }

  async function loadProofs(): Promise<void> {
    const asker = scene();
    const { openProofs } = await import('../proofs/open.ts');
    if (scene() === asker) show(openProofs(world, null));
  }

  /** Over a new title, since the old one offers what was saved before. */
  function showSavedRuns(): void {
    showTitle();
    const saved = world.saves.store.savedRuns.list();
    if (saved.length > 0) covers.push(over(scene(), createSavedRunsScene(saved)));
  }

  function continueRun(id: string): void {
    const match = world.runs.resume(id);
    if (match === null) showSavedRuns();
    else show(createRunScene(match, LOCAL_PLAYER));
  }

  function finishRun(): void {
    const gameOver = gameOverScene(world);
    if (gameOver === null) showTitle();
    else show(gameOver);
  }

  begin(opening);

  return {
    scene,
    coop: () => coop,
    carryOut(request) {
      switch (request.type) {
        case 'quit':
          return world.quit();
        case 'show_title':
        case 'start_run':
          return begin(request);
        case 'open':
          return void covers.push(over(scene(), screenScene(request, world)));
        case 'watch':
          return void covers.push(watchScene(world.saves.store, request.runId));
        case 'close':
          return void covers.pop();
        case 'continue_run':
          return continueRun(request.id);
        case 'discard_run':
          world.runs.discard(request.id);
          return showSavedRuns();
        case 'finish_run':
          return coop ? coop.carryOut(request) : finishRun();
        case 'open_proofs':
          return void loadProofs();
        case 'open_coop':
          return void loadCoop();
        default:
          return coop?.carryOut(request);
      }
    },
  };
}
