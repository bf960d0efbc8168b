import type { NearbyGame, NearbySearch, SceneRequest } from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  escapeBraces,
  withoutRequests,
  type Form,
  type ScreenDefinition,
} from '@void-gladiator/ui';
import { createFormScreen } from './form-screen.ts';
import { createCodeForm, focusAddress, type JoinLinkParser } from './join-forms.ts';
import { createNearbyList, type JoinRole } from './nearby-list.ts';

export interface JoinStepsOptions {
  role: JoinRole;
  /** It outlives these steps, so that what was typed is kept. */
  addressForm: Form;
  /** The code to offer for a game that is picked from the list. */
  code: string;
  parseLink: JoinLinkParser;
  /** Starts a search, which Back on the list closes. Returns `null` if discovery is off. */
  startSearch(): NearbySearch | null;
  /** Shows another step of joining. */
  show(screen: ScreenDefinition): void;
  onBack(): SceneRequest[];
}

/** The steps of joining or watching a game. Each function shows one. */
export interface JoinSteps {
  /** Shows the address form instead if discovery is off. */
  showList(): void;
  showAddressForm(): void;
  showCodeForm(game: NearbyGame): void;
}

const LABELS: Record<JoinRole, string> = { join: 'Join', watch: 'Watch' };
const DISCOVERY_OFF_NOTE = 'Nearby games are hidden by --bind or VOID_GLADIATOR_BIND';

export function createJoinSteps(options: JoinStepsOptions): JoinSteps {
  const { role, show } = options;
  const submitLabel = LABELS[role];
  const title = `${submitLabel} a game`;
  let list: ScreenDefinition | null = null;

  const join = (address: string, code: string): SceneRequest[] => [
    { type: 'join_game', address, code, spectate: role === 'watch' },
  ];

  function createListScreen(search: NearbySearch): ScreenDefinition {
    const games = createNearbyList(search, role);
    const pick = withoutRequests((game?: NearbyGame) => game && showCodeForm(game));
    const typeAddress = withoutRequests(() => {
      focusAddress(options.addressForm);
      showAddressForm();
    });
    return {
      actions: () => [
        games.isEmpty()
          ? confirmAction(undefined, typeAddress)
          : confirmAction(submitLabel, () => pick(games.selected())),
        { name: 'address', keys: ['key:t'], label: 'Type an address', run: typeAddress },
        backAction('Back', () => {
          search.close();
          return options.onBack();
        }),
      ],
      handleOtherCommand: (command) => pick(games.handle(command)),
      content: () => ({ layout: 'page', title, blocks: games.blocks() }),
    };
  }

  /** Shows the list, and starts its search the first time. Returns `false` if discovery is off. */
  function tryToShowList(): boolean {
    const search = list ? null : options.startSearch();
    if (search) list = createListScreen(search);
    if (list) show(list);
    return list !== null;
  }

  const goBack = (): SceneRequest[] => (tryToShowList() ? [] : options.onBack());

  function showAddressForm(note?: string): void {
    show(
      createFormScreen(options.addressForm, {
        title,
        note,
        submitLabel,
        onSubmit: ([address = '', code = '']) => join(address, code),
        onCancel: goBack,
      }),
    );
  }

  function showCodeForm({ name, address }: NearbyGame): void {
    show(
      createFormScreen(createCodeForm(options.code, options.parseLink), {
        title,
        heading: escapeBraces(`${name}’s game, at ${address}`),
        submitLabel,
        onSubmit: ([code = '']) => join(address, code),
        onCancel: goBack,
      }),
    );
  }

  return {
    showList() {
      if (!tryToShowList()) showAddressForm(DISCOVERY_OFF_NOTE);
    },
    showAddressForm: () => showAddressForm(),
    showCodeForm,
  };
}
