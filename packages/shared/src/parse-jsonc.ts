// Parses JSON that a person wrote, which may have comments and trailing commas.
import {
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseErrorCode,
} from 'jsonc-parser';
import { escapeInvisible } from './escape-invisible.ts';
import { abbreviate } from './graphemes.ts';

/** Code that walks a value recursively, as `JSON.stringify` does, overflows the stack on a deep one. */
export const MAX_JSON_DEPTH = 64;

export type JsoncResult =
  /** `root` is undefined if the text has nothing but white space and comments. */
  | { ok: true; root: Node | undefined }
  /** `mistake` is the first one, as in `line 3, column 5: expected a colon, but found "true"`. */
  | { ok: false; mistake: string };

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
const MAX_QUOTE_LENGTH = 20;

const EXPECTATIONS: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'straight double quotes around text, or // before a comment',
  InvalidNumberFormat: 'a number',
  PropertyNameExpected: 'a name in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
  InvalidCommentToken: 'no comment',
  UnexpectedEndOfComment: 'a comment that ends with */',
  UnexpectedEndOfString: 'text that ends with a double quote',
  UnexpectedEndOfNumber: 'a complete number',
  InvalidUnicode: 'four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'a backslash to be written as \\\\',
  InvalidCharacter: 'text with no tab or control character',
  '<unknown ParseErrorCode>': 'JSON',
};

/** The parser has one error for all that is not JSON. How it starts tells the usual causes apart. */
const SYMBOL_EXPECTATIONS: readonly (readonly [start: RegExp, expectation: string])[] = [
  [/^\0/, 'text saved as UTF-8'],
  [/^[\p{Z}\p{Cf}]/u, 'a plain space'],
  [/^(?:```|~~~)/, 'JSON with no Markdown fence'],
  [/^\p{L}/u, 'a number, true, false or text in double quotes'],
];

/** Returns the line and column of an offset into the text, both counted from 1. */
export function findLineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function describeToken(token: string): string {
  if (token === '') return 'the end of the file';
  return escapeInvisible(abbreviate(token, MAX_QUOTE_LENGTH).replace(/[\t\r\n]+/g, ' '));
}

function describeExpectation(code: ParseErrorCode, token: string): string {
  const name = printParseErrorCode(code);
  const known =
    name === 'InvalidSymbol' && SYMBOL_EXPECTATIONS.find(([start]) => start.test(token));
  return known ? known[1] : EXPECTATIONS[name];
}

/** Throws a `SyntaxError` at the first mistake, which also stops the parser from recursing further. */
function checkSyntax(text: string): void {
  function fail(offset: number, cause: string): never {
    const { line, column } = findLineAndColumn(text, offset);
    throw new SyntaxError(`line ${line}, column ${column}: ${cause}`);
  }
  let depth = 0;
  function enter(offset: number): void {
    if (++depth > MAX_JSON_DEPTH) fail(offset, `nested more than ${MAX_JSON_DEPTH} deep`);
  }
  const leave = (): number => depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, length) {
        const token = text.slice(offset, offset + length);
        const expected = describeExpectation(code, token);
        fail(offset, `expected ${expected}, but found ${describeToken(token)}`);
      },
    },
    OPTIONS,
  );
}

/** The tree has the offset of each value, and lists a key as often as the text repeats it. */
export function parseJsonc(text: string): JsoncResult {
  try {
    checkSyntax(text);
    return { ok: true, root: parseTree(text, [], OPTIONS) };
  } catch (error) {
    if (error instanceof SyntaxError) return { ok: false, mistake: error.message };
    throw error;
  }
}
