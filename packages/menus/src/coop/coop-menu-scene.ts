import {
  MAX_PLAYER_NAME_LENGTH,
  type ScreenBlock,
  type Scene,
  type SceneRequest,
} from '@void-gladiator/protocol';
import { MAX_JOIN_CODE_LENGTH } from '@void-gladiator/protocol/wire';
import {
  backAction,
  confirmAction,
  createForm,
  createMenu,
  createScreenScene,
  escapeBraces,
  formActions,
  withoutRequests,
  type Form,
} from '@void-gladiator/ui';

export interface CoopMenuOptions {
  name: string;
  address: string;
  code: string;
  /** Why the last attempt to host or join failed. */
  error: string | null;
  isCodeWrong?: boolean;
  /** Starts on the form for the address and code, instead of on the menu. */
  startWith?: 'join' | 'watch';
  onRename(name: string): void;
}

/** A form that is shown in place of the menu. */
interface OpenForm {
  title: string;
  submitLabel: string;
  form: Form;
  onSubmit(values: string[]): SceneRequest[];
}

/** The longest DNS name, and a port. */
const MAX_ADDRESS_LENGTH = 260;

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  host: 'Open a lobby that others on your network can join',
  join: 'Fight in a game that someone else is hosting',
  watch: 'Follow a game from the stands',
  name: 'What the others will call you',
};

const createNameForm = (name: string): Form =>
  createForm([
    {
      label: 'Name',
      text: name,
      maxLength: MAX_PLAYER_NAME_LENGTH,
      help: 'The others will see it',
    },
  ]);

const createAddressForm = ({ address, code, isCodeWrong }: CoopMenuOptions): Form =>
  createForm([
    {
      label: 'Address',
      text: address,
      maxLength: MAX_ADDRESS_LENGTH,
      help: 'As the host’s lobby shows it · Tab for the code',
    },
    {
      label: 'Code',
      text: code,
      maxLength: MAX_JOIN_CODE_LENGTH,
      help: 'From the host’s lobby, in either letter case',
      wasRejected: isCodeWrong,
    },
  ]);

/** The first screen of co-op: host a game, join or watch one, or change your name. */
export function createCoopMenuScene(options: CoopMenuOptions): Scene {
  let { name, error } = options;
  const addressForm = createAddressForm(options);

  const joinForm = (as: 'join' | 'watch'): OpenForm => ({
    title: as === 'join' ? 'Join a game' : 'Watch a game',
    submitLabel: as === 'join' ? 'Join' : 'Watch',
    form: addressForm,
    onSubmit: ([address = '', code = '']) => [
      { type: 'join_game', address, code, spectate: as === 'watch' },
    ],
  });

  const renameForm = (): OpenForm => ({
    title: 'Your name',
    submitLabel: 'Keep',
    form: createNameForm(name),
    onSubmit([typed = name]) {
      name = typed;
      options.onRename(name);
      return closeForm();
    },
  });

  let open = options.startWith ? joinForm(options.startWith) : null;
  const openForm = withoutRequests((form: OpenForm) => (open = form));

  function closeForm(): SceneRequest[] {
    open = null;
    error = null;
    return [];
  }

  const menu = createMenu(() => [
    { id: 'host', label: 'Host a game', choose: () => [{ type: 'host_game' }] },
    { id: 'join', label: 'Join a game', choose: () => openForm(joinForm('join')) },
    { id: 'watch', label: 'Watch a game', choose: () => openForm(joinForm('watch')) },
    { id: 'name', label: `Name: ${escapeBraces(name)}`, choose: () => openForm(renameForm()) },
  ]);

  const menuBlocks = (): ScreenBlock[] => [
    { type: 'text', text: 'Two to four gladiators in one arena, on one network', tone: 'gold' },
    { type: 'gap' },
    menu.block(),
    { type: 'gap' },
    { type: 'line', text: DESCRIPTIONS[menu.selectedId()] ?? '', tone: 'dim' },
  ];

  const errorBlocks = (): ScreenBlock[] =>
    error === null
      ? []
      : [{ type: 'gap' }, { type: 'text', text: escapeBraces(error), tone: 'danger' }];

  return createScreenScene({
    inputMode: () => (open ? 'text' : 'menu'),
    actions: () =>
      open
        ? formActions(open.form, { ...open, onCancel: closeForm })
        : [
            confirmAction('Choose', menu.choose),
            backAction('Back', () => [{ type: 'show_title' }]),
          ],
    handleOtherCommand: (command) => (open?.form ?? menu).handle(command),
    content: () => ({
      layout: 'panel',
      title: open?.title ?? 'Co-op',
      blocks: [...(open?.form.blocks() ?? menuBlocks()), ...errorBlocks()],
    }),
  });
}
