import {
  DEFAULT_PLAYER_NAME,
  type NearbyGame,
  type NearbySearch,
  type Scene,
  type SceneRequest,
} from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createForm,
  createMenu,
  createScreenScene,
  escapeBraces,
  playerNameField,
  withoutRequests,
  type ScreenDefinition,
} from '@void-gladiator/ui';
import { createFormScreen, withError } from './form-screen.ts';
import { createAddressForm, type JoinLinkParser } from './join-forms.ts';
import { createJoinSteps } from './join-steps.ts';
import type { JoinRole } from './nearby-list.ts';

/** A step of joining: the list of nearby games, the form for an address, or a listed game's code. */
export type JoinStart = { role: JoinRole } & (
  { step: 'list' | 'address' } | { step: 'code'; game: NearbyGame }
);

export interface CoopMenuOptions {
  name: string;
  address: string;
  code: string;
  /** Why the last attempt to host or join failed. */
  error: string | null;
  isCodeWrong?: boolean;
  /** Starts there, instead of on the menu. */
  startWith?: JoinStart;
  /**
   * Starts looking for nearby games, or returns `null` if discovery is off. The scene closes the
   * search when the player goes back to the menu, and the caller must when it replaces the scene.
   */
  startSearch(): NearbySearch | null;
  parseLink: JoinLinkParser;
  onRename(name: string): void;
}

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  host: 'Open a lobby that others on your network can join',
  join: 'Fight in a game that someone else is hosting',
  watch: 'Follow a game from the stands',
  name: 'What the others will call you',
};

/** The first screen of co-op: host a game, join or watch one, or change your name. */
export function createCoopMenuScene(options: CoopMenuOptions): Scene {
  let { name } = options;
  let shouldAskName = name === DEFAULT_PLAYER_NAME;
  let error: string | null = null;
  const addressForm = createAddressForm(options, options.parseLink);

  const showList = withoutRequests((role: JoinRole) => startJoining({ role, step: 'list' }));
  const menu = createMenu(() => [
    { id: 'host', label: 'Host a game', choose: () => askNameThen(() => [{ type: 'host_game' }]) },
    { id: 'join', label: 'Join a game', choose: () => askNameThen(() => showList('join')) },
    { id: 'watch', label: 'Watch a game', choose: () => showList('watch') },
    { id: 'name', label: `Name: ${escapeBraces(name)}`, choose: withoutRequests(showNameForm) },
  ]);

  const menuScreen: ScreenDefinition = {
    actions: () => [
      confirmAction('Choose', menu.choose),
      backAction('Back', () => [{ type: 'show_title' }]),
    ],
    handleOtherCommand: menu.handle,
    content: () => ({
      layout: 'panel',
      title: 'Co-op',
      blocks: [
        { type: 'text', text: 'Two to four gladiators in one arena, on one network', tone: 'gold' },
        { type: 'gap' },
        menu.block(),
        { type: 'gap' },
        { type: 'line', text: DESCRIPTIONS[menu.selectedId()] ?? '', tone: 'dim' },
      ],
    }),
  };

  let screen = menuScreen;

  function show(next: ScreenDefinition): void {
    screen = next;
    error = null;
  }

  const backToMenu = withoutRequests(() => show(menuScreen));

  function rename(typed: string): void {
    name = typed;
    shouldAskName = false;
    options.onRename(name);
  }

  /** Asks a player who has no name for one, which they may leave empty, and then goes on. */
  function askNameThen(goOn: () => SceneRequest[]): SceneRequest[] {
    if (!shouldAskName) return goOn();
    show(
      createFormScreen(createForm([{ ...playerNameField(''), isOptional: true }]), {
        title: 'Your name',
        note: `Leave it empty to be called ${DEFAULT_PLAYER_NAME}`,
        submitLabel: 'Continue',
        onSubmit([typed]) {
          if (typed) rename(typed);
          shouldAskName = false;
          show(menuScreen);
          return goOn();
        },
        onCancel: backToMenu,
      }),
    );
    return [];
  }

  function showNameForm(): void {
    show(
      createFormScreen(createForm([playerNameField(name)]), {
        title: 'Your name',
        submitLabel: 'Keep',
        onSubmit([typed = name]) {
          rename(typed);
          return backToMenu();
        },
        onCancel: backToMenu,
      }),
    );
  }

  function startJoining(start: JoinStart): void {
    const { code, parseLink, startSearch } = options;
    const steps = createJoinSteps({
      role: start.role,
      addressForm,
      code,
      parseLink,
      startSearch,
      show,
      onBack: backToMenu,
    });
    if (start.step === 'code') steps.showCodeForm(start.game);
    else if (start.step === 'address') steps.showAddressForm();
    else steps.showList();
  }

  if (options.startWith) startJoining(options.startWith);
  error = options.error;

  return createScreenScene({
    inputMode: () => screen.inputMode?.() ?? 'menu',
    actions: () => screen.actions(),
    handleOtherCommand: (command) => screen.handleOtherCommand?.(command) ?? [],
    content: () => withError(screen.content(), error),
  });
}
