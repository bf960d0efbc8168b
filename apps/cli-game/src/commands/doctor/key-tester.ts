import type { PlayerAction, Direction, LabelledValue, Scene } from '@void-gladiator/protocol';
import type { TerminalInput } from '@void-gladiator/terminal-input';
import { escapeNonAscii } from '../../output/escape-text.ts';
import type { TerminalDevices } from '../../terminal/terminal-devices.ts';
import { formatRepeatTiming } from './report.ts';

/** A scene that shows what the terminal sends, and the actions that a fight would get. */
export interface KeyTesterScene extends Scene {
  /** Call it once, as soon as the terminal is open. */
  watch(devices: Pick<TerminalDevices, 'input' | 'onRawInput'>): void;
}

const CHARACTERS_SHOWN = 32;
const ACTIONS_SHOWN = 3;
const ACTION_NAMES: Partial<Record<PlayerAction['type'], string>> = {
  dash: 'dash',
  special: 'special',
  fire_press: 'fire',
};

const INSTRUCTIONS =
  'Move with {up} {left} {down} {right}, and press {dash} or {special} as you go. Hold a key for two seconds to measure its repeats.';

export function createKeyTesterScene(): KeyTesterScene {
  let keyboard: TerminalInput | null = null;
  const moving = new Set<Direction>();
  let actions: string[] = [];
  let received = '';

  function recordAction(action: PlayerAction): void {
    const name = ACTION_NAMES[action.type];
    if (action.type === 'move_start') moving.add(action.direction);
    else if (action.type === 'move_stop') moving.delete(action.direction);
    else if (name !== undefined) actions = [...actions, name].slice(-ACTIONS_SHOWN);
  }

  const facts = (): LabelledValue[] => [
    { label: 'Key releases', value: keyboard?.reportsKeyReleases() ? 'yes' : 'no', tone: 'strong' },
    {
      label: 'Key repeat',
      value: formatRepeatTiming(keyboard?.learnedRepeatTiming() ?? null),
      tone: 'plain',
    },
    { label: 'Moving', value: [...moving].join(' + ') || '-', tone: 'accent' },
    { label: 'Last actions', value: actions.join(', ') || '-', tone: 'gold' },
    { label: 'Last bytes', value: received || '-', tone: 'dim' },
  ];

  function recordText(text: string): void {
    const escaped = escapeNonAscii(text.slice(-CHARACTERS_SHOWN).replaceAll('\x1b', '\\e'));
    received = `${received} ${escaped}`.slice(-CHARACTERS_SHOWN).trimStart();
  }

  return {
    watch({ input, onRawInput }) {
      keyboard = input;
      onRawInput(recordText);
    },
    inputMode: () => 'fight',
    usesMuteKey: true,
    update(input) {
      input.actions.forEach(recordAction);
      return input.actions.some(({ type }) => type === 'pause') ? [{ type: 'quit' }] : [];
    },
    project: () => ({
      arena: null,
      screen: {
        layout: 'panel',
        title: 'Key tester',
        blocks: [
          { type: 'text', text: INSTRUCTIONS, tone: 'plain' },
          { type: 'gap' },
          { type: 'facts', facts: facts() },
        ],
        hints: [{ key: 'Esc', label: 'finish, and print the report' }],
      },
    }),
  };
}
