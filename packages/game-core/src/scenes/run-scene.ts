import type {
  PlayerAction,
  Match,
  Input,
  PlayerView,
  SceneRequest,
  Scene,
  ScreenView,
} from '@void-gladiator/protocol';
import { createConfirmGuard, type ConfirmGuard } from '@void-gladiator/ui';
import { createCardOfferMenu, type CardOfferMenu } from './pick/card-offer-menu.ts';
import type { Choice } from './pick/offer-screen.ts';
import { createPauseMenu, type PauseMenu } from './pause-menu.ts';
import { SOLO_ROLE, type MatchRole } from './match-role.ts';
import {
  HOST_PAUSED_SCREEN,
  waitingForPicksScreen,
  withMenuClickAsKey,
} from './coop-waiting-screens.ts';

/** The fight, with the pause and upgrade menus over it. `localPlayer` is `null` for a spectator. */
export function createRunScene(
  match: Omit<Match, 'summary'>,
  localPlayer: number | null,
  role: MatchRole = SOLO_ROLE,
): Scene {
  let pause: PauseMenu | null = null;
  let picking: { offerKey: string; menu: CardOfferMenu } | null = null;
  let isBuildAsked = false;
  /** Set while the Build page, opened from a pick, is over this scene. */
  let isUnderBuildPage = false;

  const player = (): PlayerView | undefined => match.view().players[localPlayer ?? -1];
  const isPausedByHost = (): boolean => role.kind === 'guest' && role.isPaused();

  function choice(): Choice | null {
    const local = player();
    if (!local?.offer) return null;
    return { offer: local.offer, player: local, secondsLeft: match.view().hud.pickSecondsLeft };
  }

  /**
   * Each offer gets a new menu, and so a new confirm guard. The offer is identified from the current
   * View, because a guest's View changes between ticks and one offer can directly follow another.
   */
  function upgradeMenuFor(kind: string): CardOfferMenu {
    const offerKey = `${kind} ${match.view().hud.wave}`;
    if (picking?.offerKey !== offerKey)
      picking = { offerKey, menu: createCardOfferMenu(() => (isBuildAsked = true)) };
    return picking.menu;
  }

  function advance(actions: readonly PlayerAction[]): SceneRequest[] {
    match.advance(
      localPlayer === null ? [] : actions.map((action) => ({ ...action, player: localPlayer })),
    );
    if (!player()?.offer) picking = null;
    return match.view().phase === 'over' ? [{ type: 'finish_run' }] : [];
  }

  function setPause(menu: PauseMenu | null): void {
    pause = menu;
    tellGuestsOfPause(menu !== null);
  }

  function tellGuestsOfPause(isPaused: boolean): void {
    if (role.kind === 'host') role.setPaused(isPaused);
  }

  function openPause(guard: ConfirmGuard): void {
    const run = { options: match.options, wave: match.view().hud.wave, role, openBuild };
    setPause(createPauseMenu(run, guard, () => setPause(null)));
  }

  /** A spectator is shown the first player's build. */
  function openBuild(): SceneRequest[] {
    const { players, hud } = match.view();
    const shown = player() ?? players[0];
    return shown ? [{ type: 'open_build', player: shown, edicts: hud.edicts }] : [];
  }

  function actionsOf(input: Input): PlayerAction[] {
    const offered = choice();
    // A menu opened during the host's pause may outlast it, so `pause` is sent to release the keys.
    if (isPausedByHost())
      return input.ui.some(({ type }) => type === 'back') ? [{ type: 'pause' }] : [];
    return offered ? upgradeMenuFor(offered.offer.kind).update(input, offered) : input.actions;
  }

  function updatePlaying(input: Input): SceneRequest[] {
    const pressed = (type: string): boolean =>
      [...input.actions, ...input.ui].some((each) => each.type === type);
    if (isUnderBuildPage) tellGuestsOfPause(false);
    const requests = advance(actionsOf(input));
    isUnderBuildPage = isBuildAsked;
    if (isBuildAsked) {
      isBuildAsked = false;
      // The match stands still under another scene, so a host's guests must be told of a pause.
      tellGuestsOfPause(true);
      return [...requests, ...openBuild()];
    }
    if (pressed('pause') || pressed('back')) openPause(createConfirmGuard());
    // The player does not expect this pause, and may be holding the quit key, which also moves left.
    else if (pressed('focus_lost') && role.kind === 'solo' && !player()?.offer) {
      openPause(createConfirmGuard(['quit']));
    }
    return requests;
  }

  /** Only the host can pause a co-op match, so it keeps running behind a guest's menu. */
  function updatePaused(menu: PauseMenu, input: Input): SceneRequest[] {
    const requests = menu.update(input);
    if (role.kind !== 'guest' || requests.length > 0) return requests;
    return advance([]);
  }

  function screen(): ScreenView | null {
    const view = match.view();
    if (pause) return pause.project(player(), view.hud.edicts);
    if (isPausedByHost()) return HOST_PAUSED_SCREEN;
    const offered = choice();
    return offered
      ? upgradeMenuFor(offered.offer.kind).project(offered)
      : waitingForPicksScreen(view);
  }

  return {
    inputMode: () => (screen() ? 'menu' : 'fight'),
    update: (input) =>
      pause ? updatePaused(pause, input) : updatePlaying(withMenuClickAsKey(input)),
    project() {
      const overlay = screen();
      return {
        arena: {
          view: match.view(),
          localPlayer,
          isWatching: localPlayer === null,
          showing: overlay ? 'dimmed' : 'live',
        },
        screen: overlay,
      };
    },
  };
}
