import {
  MAX_NAME_LENGTH,
  type Block,
  type SceneRequest,
  type Scene,
  type ScreenView,
  type UiCommand,
} from '@void-gladiator/protocol';
import {
  asKeyPress,
  cancelHint,
  confirmHint,
  createForm,
  createMenu,
  formHints,
  isLeaving,
  escapeBraces,
  type Form,
} from '@void-gladiator/ui';
import { MAX_CODE_LENGTH } from '@void-gladiator/protocol/wire';

export interface CoopFacts {
  name: string;
  address: string;
  code: string;
  /** Why the last try failed. */
  notice: string | null;
  isCodeWrong?: boolean;
  onName(name: string): void;
  /** Opens at once on the address and code, as after a join that failed. */
  asking?: 'join' | 'watch';
}

/** A form that lies over the menu. */
interface Asking {
  title: string;
  confirmLabel: string;
  form: Form;
  answer(answers: string[]): SceneRequest[];
}

/** The longest name that a machine can have, and a port. */
const MAX_ADDRESS_LENGTH = 260;

const ABOUT: Readonly<Record<string, string>> = {
  host: 'Open a lobby that others on your network can join',
  join: 'Fight in a game that someone else is hosting',
  watch: 'Follow a game from the stands',
  name: 'What the others will call you',
};

const nameForm = (name: string): Form =>
  createForm([
    { label: 'Name', text: name, maxLength: MAX_NAME_LENGTH, about: 'The others will see it' },
  ]);

const invitationForm = ({ address, code, isCodeWrong }: CoopFacts): Form =>
  createForm([
    {
      label: 'Address',
      text: address,
      maxLength: MAX_ADDRESS_LENGTH,
      about: 'As the host’s lobby shows it · Tab for the code',
    },
    {
      label: 'Code',
      text: code,
      maxLength: MAX_CODE_LENGTH,
      about: 'From the host’s lobby, in either letter case',
      wasRejected: isCodeWrong,
    },
  ]);

/** The way into co-op: host a game, or join or watch one. */
export function createCoopScene(facts: CoopFacts): Scene {
  let { name, notice } = facts;
  const invitation = invitationForm(facts);

  const joining = (as: 'join' | 'watch'): Asking => ({
    title: as === 'join' ? 'Join a game' : 'Watch a game',
    confirmLabel: as === 'join' ? 'Join' : 'Watch',
    form: invitation,
    answer: ([address = '', code = '']) => [
      { type: 'join_game', address, code, spectate: as === 'watch' },
    ],
  });

  const naming = (): Asking => ({
    title: 'Your name',
    confirmLabel: 'Keep',
    form: nameForm(name),
    answer([typed = name]) {
      name = typed;
      facts.onName(name);
      return ask(null);
    },
  });

  let asking = facts.asking ? joining(facts.asking) : null;

  function ask(next: Asking | null): SceneRequest[] {
    if (next === null) notice = null;
    asking = next;
    return [];
  }

  const menu = createMenu<SceneRequest>(() => [
    { id: 'host', label: 'Host a game', choose: () => [{ type: 'host_game' }] },
    { id: 'join', label: 'Join a game', choose: () => ask(joining('join')) },
    { id: 'watch', label: 'Watch a game', choose: () => ask(joining('watch')) },
    { id: 'name', label: `Name: ${escapeBraces(name)}`, choose: () => ask(naming()) },
  ]);

  function handle(command: UiCommand): SceneRequest[] {
    if (isLeaving(command)) return asking ? ask(null) : [{ type: 'show_title' }];
    if (!asking) return menu.handle(command);
    const answers = asking.form.handle(command);
    return answers ? asking.answer(answers) : [];
  }

  function screen(): ScreenView {
    const failure: Block[] =
      notice === null
        ? []
        : [{ type: 'gap' }, { type: 'text', text: escapeBraces(notice), tone: 'danger' }];
    if (asking) {
      const { title, form, confirmLabel } = asking;
      const blocks = [...form.blocks(), ...failure];
      return { layout: 'panel', title, blocks, hints: formHints(confirmLabel) };
    }
    return {
      layout: 'panel',
      title: 'Co-op',
      blocks: [
        { type: 'text', text: 'Two to four gladiators in one arena, on one network', tone: 'gold' },
        { type: 'gap' },
        menu.block(),
        { type: 'gap' },
        { type: 'line', text: ABOUT[menu.selectedId()] ?? '', tone: 'dim' },
        ...failure,
      ],
      hints: [confirmHint('Choose'), cancelHint('Back')],
    };
  }

  return {
    inputMode: () => (asking ? 'text' : 'menu'),
    update: ({ ui }) => ui.map(asKeyPress).flatMap(handle),
    project: () => ({ arena: null, screen: screen() }),
  };
}
