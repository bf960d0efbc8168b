// Parses JSON that a person wrote, which may have comments and trailing commas.
import { abbreviate } from '@void-gladiator/shared';
import { parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import { MAX_JSON_DEPTH } from './parse-json.ts';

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

/** Returns the line and column of an offset into the text, both counted from 1. */
export function findLineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

const formatCodePoint = (character: string): string =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;

function describeToken(token: string): string {
  if (token === '') return 'the end of the file';
  const start = abbreviate(token, MAX_QUOTE_LENGTH);
  // A control character or a no-break space could not be seen in the message.
  return start.replace(/[\t\r\n]+/g, ' ').replace(/(?! )[\p{C}\p{Z}]/gu, formatCodePoint);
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
        const found = describeToken(text.slice(offset, offset + length));
        fail(offset, `expected ${EXPECTATIONS[printParseErrorCode(code)]}, but found ${found}`);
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
