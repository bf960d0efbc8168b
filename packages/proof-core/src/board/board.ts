// The board that a turn changes in place. It notes each change, so that a search can read what a
// turn did and take it back without looking at the pieces that stood still.
import { NO_RULES, PUSH, type Rulebook } from '../grammar/rulebook.ts';
import type { Stage } from './stage.ts';
import {
  cellIn,
  codeOf,
  createToken,
  facingIn,
  nameIn,
  NEW,
  traitIn,
  UNCHANGED,
  type Token,
} from './token.ts';

export interface Board {
  stage: Stage;
  /** In no order that the rules may depend on. Those that are gone stay until the next load. */
  tokens: Token[];
  /** The top of each cell's stack. */
  tops: (Token | null)[];
  /** The tokens that are `IS`, where every sentence is found from. */
  verbs: Token[];
  rules: Rulebook;
  /** A word has moved or gone since `rules` were read. */
  wordsChanged: boolean;
  changed: Token[];
  /** Counts the phases in which things move. */
  phase: number;
  nextId: number;
}

export const createBoard = (stage: Stage): Board => ({
  stage,
  tokens: [],
  tops: Array.from(stage.blocked, () => null),
  verbs: [],
  rules: NO_RULES,
  wordsChanged: true,
  changed: [],
  phase: 0,
  nextId: 0,
});

export const topOf = (board: Board, cell: number): Token | null => board.tops[cell] ?? null;

/** As a mask of the bits in `rulebook.ts`. */
export const propertiesOf = (board: Board, token: Token): number =>
  token.isWord ? PUSH : (board.rules.properties[token.name] ?? 0);

export const liveTokens = (board: Board): Token[] => board.tokens.filter(({ gone }) => !gone);

function put(board: Board, token: Token): void {
  const top = topOf(board, token.cell);
  if (top !== null) top.above = token;
  token.below = top;
  token.gone = false;
  board.tops[token.cell] = token;
}

function lift(board: Board, token: Token): void {
  const { above, below } = token;
  if (above === null) board.tops[token.cell] = below;
  else above.below = below;
  if (below !== null) below.above = above;
  token.above = token.below = null;
  token.gone = true;
}

/** Replaces every token. The rules are stale until they are read again. */
export function loadTokens(board: Board, tokens: Token[]): void {
  for (const { cell } of board.tokens) board.tops[cell] = null;
  const verb = board.stage.names.indexOf('is');
  board.tokens = tokens;
  board.verbs = [];
  board.changed = [];
  board.wordsChanged = true;
  for (const token of tokens) {
    put(board, token);
    if (token.name === verb) board.verbs.push(token);
  }
}

/** Must come before any change to a token's name, facing or trait. */
export function willChange(board: Board, token: Token): void {
  if (token.before !== UNCHANGED) return;
  token.before = codeOf(token);
  board.changed.push(token);
}

export function face(board: Board, token: Token, facing: number): void {
  if (token.isWord || token.facing === facing) return;
  willChange(board, token);
  token.facing = facing;
}

export function remove(board: Board, token: Token): void {
  willChange(board, token);
  lift(board, token);
  if (token.isWord) board.wordsChanged = true;
}

export function moveTo(board: Board, token: Token, cell: number): void {
  remove(board, token);
  token.cell = cell;
  put(board, token);
}

/** Adds a thing that is like `original` in all but its id. */
export function duplicate(board: Board, original: Token): Token {
  const token = createToken(board.nextId++, codeOf(original));
  token.before = NEW;
  token.hadCompany = original.hadCompany;
  board.tokens.push(token);
  board.changed.push(token);
  put(board, token);
  return token;
}

/** Takes back every change since the load. `rules` are those that held then. */
export function rewind(board: Board, rules: Rulebook): void {
  for (let token = board.changed.pop(); token !== undefined; token = board.changed.pop()) {
    if (!token.gone) lift(board, token);
    const code = token.before;
    if (code === NEW) {
      board.tokens.pop();
      continue;
    }
    token.name = nameIn(code);
    token.facing = facingIn(code);
    token.trait = traitIn(code);
    token.cell = cellIn(code);
    token.before = UNCHANGED;
    token.transformed = false;
    put(board, token);
  }
  board.rules = rules;
  board.wordsChanged = false;
}
