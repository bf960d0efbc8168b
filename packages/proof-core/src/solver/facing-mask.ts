// Boards that differ only in a facing that can never matter are one state to the solver.
import { lookUpChannelAndStep, type CompiledLevel } from '../board/compiled-level.ts';
import {
  decodeChannelAndStepIndex,
  decodeFacing,
  decodeIsWord,
  decodeNameIndex,
  FACING_MULTIPLIER,
} from '../board/board-piece.ts';
import { usesFacing } from '../mechanics/custom-properties/property-types.ts';

/** With these words, a piece can get MOVE without its own word, or hand its facing to one that can. */
const WORDS_THAT_SPREAD_MOVE = ['not', 'text', 'has'];

function mayAnyFacingMatter({ level }: CompiledLevel, words: ReadonlySet<string>): boolean {
  const { rules, properties, scripts } = level.language;
  const inUse = properties.filter(({ name }) => words.has(name));
  if (scripts.length > 0 || inUse.some(usesFacing)) return true;
  if (inUse.length > 0)
    return words.has('move') || inUse.some(({ includes }) => includes.includes('move'));
  return rules >= 2 && words.has('move') && WORDS_THAT_SPREAD_MOVE.some((word) => words.has(word));
}

/**
 * Returns a function that clears the facing from an encoded piece where the facing cannot matter.
 * In most levels, facing steers only a MOVE thing that has no loop of moves of its own, and a noun
 * with no word on the board can never be MOVE.
 */
export function createFacingMask(compiled: CompiledLevel): (code: number) => number {
  const words = new Set(
    compiled.level.pieces.filter(({ kind }) => kind === 'word').map(({ name }) => name),
  );
  if (mayAnyFacingMatter(compiled, words)) return (code) => code;
  const mayMove = compiled.names.map((name) => words.has('move') && words.has(name));
  return (code) =>
    mayMove[decodeNameIndex(code)] === true &&
    !decodeIsWord(code) &&
    lookUpChannelAndStep(compiled, decodeChannelAndStepIndex(code)).step === null
      ? code
      : code - decodeFacing(code) * FACING_MULTIPLIER;
}
