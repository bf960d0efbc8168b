// What each hint says. The browser rewords "Press {h}" and "Press Enter" for touch and gamepads.
import type { Level } from '@void-gladiator/proof-core';
import type { BoardView } from '@void-gladiator/protocol';
import { escapeBraces, formatCount } from '@void-gladiator/ui';
import type { ShownHint } from './hint-steps.ts';
import type { MoveHint } from './move-hint.ts';
import type { RuleHint } from './rule-hint.ts';

type Message = NonNullable<BoardView['message']>;

const MOVE_TEXTS = { u: 'Move up', d: 'Move down', l: 'Move left', r: 'Move right', w: 'Wait' };
const TICKS_PER_DOT = 10;

function describeRuleHint(hint: RuleHint): string {
  switch (hint.type) {
    case 'form':
      return `Form the rule ${escapeBraces(hint.rule)}.`;
    case 'break':
      return `Break the rule ${escapeBraces(hint.rule)}.`;
    case 'restore':
      return `Restore the rule ${escapeBraces(hint.rule)}.`;
    case 'out_of_time':
      return 'The search ran out before it found a rule to name.';
    case 'none_needed':
      return 'No rule has to change.';
    case 'all_done':
      return 'You have already changed the rules that matter most.';
    case 'unknown':
      return 'No solution was found, so there is no rule to name.';
  }
}

function describeMoveHint(hint: MoveHint): Message {
  if (hint.type === 'move') {
    const outlook =
      hint.movesLeft === 1
        ? 'That wins.'
        : `This way wins in ${hint.movesLeft} moves. Press {h} again after each move.`;
    return { text: `${MOVE_TEXTS[hint.move]}. ${outlook}`, tone: 'gold' };
  }
  const verdict =
    hint.type === 'lost'
      ? 'This position is lost: every way was tried.'
      : 'The search ran out without finding a win from here.';
  const offer =
    hint.undoCount === null
      ? 'No earlier position is known to win.'
      : `Press Enter to undo ${formatCount(hint.undoCount, 'move')}, to the last position known to win.`;
  return { text: `${verdict} ${offer}`, tone: hint.type === 'lost' ? 'danger' : 'gold' };
}

/** `isStarAtStake` is whether a move hint would cost the player a star. */
export function createHintMessage(hint: ShownHint, level: Level, isStarAtStake: boolean): Message {
  switch (hint.step) {
    case 'riddle':
      return {
        text: `${escapeBraces(level.hint)} Press {h} for the rule to change.`,
        tone: 'gold',
      };
    case 'rule': {
      const cost = isStarAtStake ? ', which costs the star' : '';
      const next = hint.isLost
        ? 'Undo first, as you cannot win from here. Press {h} for how far'
        : 'Press {h} for the next move';
      return { text: `${describeRuleHint(hint.answer)} ${next}${cost}.`, tone: 'gold' };
    }
    case 'move':
      return describeMoveHint(hint.answer);
    case 'searching': {
      // No-break spaces keep the text still as the dots come and go.
      const dots = '.'.repeat(1 + (Math.floor(hint.ticks / TICKS_PER_DOT) % 3)).padEnd(3, '\u00a0');
      return { text: `Searching${dots} Any move stops the search.`, tone: 'accent' };
    }
  }
}
