import { createBuildScene } from '@void-gladiator/menus';
import type { Pack } from '@void-gladiator/proof-core';
import {
  TICKS_PER_SECOND,
  type Input,
  type NewRunOptions,
  type Scene,
  type SceneRequest,
  type Visit,
} from '@void-gladiator/protocol';
import type { CoopController } from '../coop/coop-controller.ts';
import type { CoopContext } from '../coop/coop-flow.ts';
import type { CoopStart } from '../coop/coop-options.ts';
import { openInvitation } from '../coop/invited/open-invitation.ts';
import type { OutsideRequest } from '../platform.ts';
import type { Proofs } from '../proofs/create-proofs.ts';
import { createStoredReplayScene } from '../replays/viewer-scene.ts';
import type { Services } from '../services.ts';
import { createSceneStack, withArenaBehind } from './scene-stack.ts';
import { createSharedScreenScene } from './shared-screen-scene.ts';
import { createSoloRouter } from './solo-router.ts';

/** Where the program starts. */
export type FirstScene =
  | { type: 'title' }
  | { type: 'run'; options: NewRunOptions }
  | { type: 'coop'; start: CoopStart }
  /** Joins the co-op host that served the page. */
  | { type: 'visit'; visit: Visit }
  /** With a pack, one of its proofs opens over the Index. */
  | { type: 'proofs'; pack: Pack | null }
  /** One scene is the whole program: closing it quits. */
  | { type: 'single'; scene: Scene };

/** Owns the scene stack, and carries out the requests that scenes return. */
export interface SceneRouter {
  start(first: FirstScene): Promise<void>;
  /** The scene on top of the stack. */
  scene(): Scene;
  /** Runs one tick of the top scene, and handles its requests. */
  update(input: Input): void;
  handle(request: SceneRequest): void;
  /** Pauses a fight, and then handles the request. */
  handleOutsideRequest(request: OutsideRequest): void;
  /** Set from the Co-op screen until the player is back at the title. */
  coop(): CoopController | null;
  /** Leaves any co-op game. Returns the messages to leave for the player. */
  shutDown(): string[];
}

/** How often to check whether another game has taken over the run. */
const TAKEOVER_CHECK_TICKS = TICKS_PER_SECOND;
/** What the pause key sends in a fight. */
const PAUSE_INPUT: Input = { actions: [{ type: 'pause' }], ui: [], actionKeysIdleMs: 0 };

export function createSceneRouter(services: Services): SceneRouter {
  const { platform, store, runs } = services;
  const { servingHost } = platform;
  const stack = createSceneStack();
  let coop: CoopController | null = null;
  /** Set while Proofs is the bottom scene. */
  let proofs: Proofs | null = null;
  let exitMessages: string[] = [];
  let ticks = 0;

  function closeCoop(): void {
    coop?.close();
    coop = null;
  }

  function show(...scenes: [Scene, ...Scene[]]): void {
    coop?.leave?.();
    closeCoop();
    proofs = null;
    stack.reset(...scenes);
  }

  const push = (scene: Scene): void => stack.push(withArenaBehind(scene, stack.top()));
  const solo = createSoloRouter(services, { show, push, top: stack.top });
  let onLastSceneClosed = solo.showTitle;
  const coopContext: CoopContext = {
    ...services,
    show: stack.replaceBottom,
    setExitMessage: (message) => (exitMessages = [message]),
  };

  // Co-op, Proofs and some screens load on demand, and the player may have moved on by the time they have.

  async function openCoop(start: CoopStart): Promise<void> {
    const requester = stack.top();
    const { createCoopController } = await import('../coop/coop-controller.ts');
    if (stack.top() === requester) coop = createCoopController(start, coopContext);
  }

  async function visitHost(visit: Visit): Promise<void> {
    solo.showTitle();
    const requester = stack.top();
    const { createVisitController } = await import('../coop/invited/index.ts');
    if (stack.top() === requester && servingHost)
      coop = createVisitController(visit, servingHost, coopContext);
  }

  async function openProofs(pack: Pack | null, packId?: string): Promise<void> {
    const requester = stack.top();
    const { createProofsFromStore } = await import('../proofs/create-proofs.ts');
    if (stack.top() !== requester) return;
    runs.leave();
    const opened = createProofsFromStore(services, pack);
    show(...opened.createScenes(packId));
    proofs = opened;
  }

  async function pushLoaded(load: () => Promise<Scene>): Promise<void> {
    const requester = stack.top();
    const scene = await load();
    if (stack.top() === requester) push(scene);
  }

  async function previewPack(pack: Pack): Promise<void> {
    const { createProofsFromStore } = await import('../proofs/create-proofs.ts');
    const scene = (proofs ?? createProofsFromStore(services, null)).createPreview(pack);
    handleOutsideRequest({ type: 'push', scene });
  }

  function handleOutsideRequest(request: OutsideRequest): void {
    if (stack.top().inputMode() === 'fight') update(PAUSE_INPUT);
    if (request.type === 'preview_pack') void previewPack(request.pack);
    else handle(request);
  }

  async function downloadBackup(): Promise<void> {
    const backup = await import('../files/download-backup.ts');
    backup.downloadBackup(services).forEach(handleOutsideRequest);
  }

  function handle(request: SceneRequest): void {
    switch (request.type) {
      case 'push':
        return push(request.scene);
      case 'push_loaded':
        return void pushLoaded(request.load);
      case 'close':
        return stack.pop() ? undefined : onLastSceneClosed();
      case 'open':
        return push(createSharedScreenScene(request.screen, services));
      case 'open_build':
        return push(createBuildScene(request.player, request.edicts));
      case 'watch':
        return stack.push(createStoredReplayScene(services, request.runId, request.result));
      case 'show_title':
        onLastSceneClosed = solo.showTitle;
        return solo.showTitle();
      case 'open_proofs':
        return void openProofs(null, request.packId);
      case 'open_coop':
        return servingHost
          ? handle(openInvitation(services, servingHost))
          : void openCoop({ type: 'menu', options: {} });
      case 'visit_host':
        return void visitHost(request.visit);
      case 'download_backup':
        return void downloadBackup();
      case 'start_run':
        return solo.startRun(request.options, request.ghost);
      case 'continue_run':
        return solo.continueRun(request.id, 'continue');
      case 'take_over_run':
        store.savedRuns.takeOver(request.id);
        return solo.continueRun(request.id, 'take_over');
      case 'discard_run':
        return solo.discardRun(request.id);
      case 'finish_run':
        return coop ? coop.handle(request) : solo.finishRun();
      case 'host_game':
      case 'join_game':
      case 'start_match':
      case 'show_lobby':
        return coop?.handle(request);
      case 'quit':
        return platform.quit();
    }
  }

  async function start(first: FirstScene): Promise<void> {
    switch (first.type) {
      case 'title':
        return solo.showTitle();
      case 'run':
        return solo.startRun(first.options);
      case 'coop':
        return openCoop(first.start);
      case 'visit':
        return visitHost(first.visit);
      case 'proofs':
        return openProofs(first.pack);
      case 'single':
        onLastSceneClosed = () => platform.quit();
        return show(first.scene);
    }
  }

  function update(input: Input): void {
    if (++ticks % TAKEOVER_CHECK_TICKS === 0 && runs.isTakenOver())
      solo.showSavedRuns({ type: 'taken_by_other_game' });
    else stack.top().update(input).forEach(handle);
  }

  return {
    start,
    scene: stack.top,
    update,
    handle,
    handleOutsideRequest,
    coop: () => coop,
    shutDown() {
      closeCoop();
      return exitMessages;
    },
  };
}
