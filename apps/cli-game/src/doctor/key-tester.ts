import type { PlayerAction, Direction, LabelledValue, Scene } from '@void-gladiator/protocol';
import type { Keyboard } from '@void-gladiator/terminal-input';
import { spellOutAscii } from '../reports/spell-out.ts';
import { describeRepeat } from './report.ts';

/** A scene that shows what the terminal sends, and what a fight would make of it. */
export interface KeyTester extends Scene {
  receive(text: string): void;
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

export function createKeyTester(keyboard: Keyboard): KeyTester {
  const moving = new Set<Direction>();
  let actions: string[] = [];
  let received = '';

  function note(action: PlayerAction): void {
    const name = ACTION_NAMES[action.type];
    if (action.type === 'move_start') moving.add(action.direction);
    else if (action.type === 'move_stop') moving.delete(action.direction);
    else if (name !== undefined) actions = [...actions, name].slice(-ACTIONS_SHOWN);
  }

  const facts = (): LabelledValue[] => [
    { label: 'Key releases', value: keyboard.hasReleases() ? 'yes' : 'no', tone: 'strong' },
    { label: 'Key repeat', value: describeRepeat(keyboard.learnedRepeat()), tone: 'plain' },
    { label: 'Moving', value: [...moving].join(' + ') || '-', tone: 'accent' },
    { label: 'Last actions', value: actions.join(', ') || '-', tone: 'gold' },
    { label: 'Last bytes', value: received || '-', tone: 'dim' },
  ];

  return {
    receive(text) {
      const spelled = spellOutAscii(text.slice(-CHARACTERS_SHOWN).replaceAll('\x1b', '\\e'));
      received = `${received} ${spelled}`.slice(-CHARACTERS_SHOWN).trimStart();
    },
    inputMode: () => 'fight',
    update(input) {
      input.actions.forEach(note);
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
