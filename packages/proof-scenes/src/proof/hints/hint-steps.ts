// The hints of one proof: which of them is showing, and which the next press gives.
import { formatRule, type Level } from '@void-gladiator/proof-core';
import { HINT_LOST_CHECK_LIMIT_MS } from '../../search-limits.ts';
import type { AnimatedProofSession } from '../animated-session.ts';
import { findMoveHint, type MoveHint } from './move-hint.ts';
import { createRouteFinder } from './route-finder.ts';
import { createRuleHintFinder, type RuleHint } from './rule-hint.ts';
import { createTaskRunner, type SlicedTask } from './sliced-task.ts';

export type ShownHint =
  | { step: 'riddle' }
  | { step: 'rule'; answer: RuleHint; isLost: boolean }
  | { step: 'move'; answer: MoveHint }
  | { step: 'searching'; ticks: number };

type HintStep = 'riddle' | 'rule' | 'move';

export interface HintSteps {
  shown(): ShownHint | null;
  /** Gives the next hint, or hides the last. It does nothing during a search. */
  press(): void;
  /** Call it after each turn, undo and restart. It drops a hint that no longer applies. */
  followBoard(): void;
  /** Gives up a search, which the next press starts again. */
  stopSearch(): void;
  /** Hides any hint, so that the next press gives the first. */
  reset(): void;
  /** Goes on with a search, if there is one, for a part of this tick. */
  tick(): void;
}

export interface HintStepsOptions {
  level: Level;
  session: AnimatedProofSession;
  nowMs(): number;
  /** Called each time that the last hint gives a move or a verdict. */
  onMoveHint(): void;
}

export function createHintSteps(options: HintStepsOptions): HintSteps {
  const { level, session, nowMs, onMoveHint } = options;
  const runner = createTaskRunner(nowMs);
  const finder = createRouteFinder(level, runner.workedMs);
  const findRuleHint = createRuleHintFinder(level, finder, runner.workedMs);
  const firstStep: HintStep = level.hint === '' ? 'rule' : 'riddle';
  let shown: ShownHint | null = null;
  /** The step that is showing or being searched for, or else the one that the next press gives. */
  let step: HintStep = firstStep;
  let search: SlicedTask<ShownHint> | null = null;
  let rulesAtPress = '';
  let hasGivenMoveHint = false;

  const formatRules = (): string => session.summary().rules.map(formatRule).join();

  function* findHint(): SlicedTask<ShownHint> {
    const position = { state: session.state(), moves: session.moves() };
    if (step === 'riddle') return { step };
    if (step === 'rule') {
      const answer = yield* findRuleHint(position);
      // The rule may be out of reach by now. If nothing is YOU, the board already says to undo.
      const mayBeLost = position.moves.length > 0 && session.summary().status === 'playing';
      const route = mayBeLost && (yield* finder.find(position.state, HINT_LOST_CHECK_LIMIT_MS));
      return { step: 'rule', answer, isLost: route === 'lost' };
    }
    const answer = yield* findMoveHint(level, finder, position, runner.workedMs);
    if (answer.type !== 'unknown' || answer.undoCount !== null) {
      hasGivenMoveHint = true;
      onMoveHint();
    }
    return { step: 'move', answer };
  }

  function hide(): void {
    shown = null;
    search = null;
    // The first move hint always comes straight after the warning of its cost.
    if (step === 'move' && !hasGivenMoveHint) step = 'rule';
  }

  function reset(): void {
    hide();
    step = firstStep;
    hasGivenMoveHint = false;
  }

  function tick(): void {
    if (search === null) return;
    const progress = runner.runSlice(search);
    const ticks = shown?.step === 'searching' ? shown.ticks + 1 : 0;
    shown = progress.done ? progress.value : { step: 'searching', ticks };
    if (progress.done) search = null;
  }

  return {
    shown: () => shown,
    reset,
    tick,
    press() {
      if (search !== null) return;
      if (shown?.step === 'move') return reset();
      if (shown !== null) step = shown.step === 'riddle' ? 'rule' : 'move';
      rulesAtPress = formatRules();
      search = findHint();
      tick();
    },
    stopSearch() {
      if (search !== null) hide();
    },
    followBoard() {
      const stillApplies =
        shown?.step === 'riddle' ||
        (shown?.step === 'rule' && !shown.isLost && formatRules() === rulesAtPress);
      const isEventful =
        session.summary().status !== 'playing' || session.lastTurn().refusal !== null;
      if (!stillApplies || isEventful) hide();
    },
  };
}
