// Changes one field of hand-edited JSON, and leaves every other character as it is. The library's
// `modify` would change the first of two repeated keys, delete the comments inside a list, and move
// the last field's comment to a new field.
import { applyEdits, parseTree, visit, type Edit, type Node } from 'jsonc-parser';
import { findField, listFields, type JsonField } from './json-fields.ts';

export type FieldValue = string | number | boolean | readonly string[] | Record<string, never>;

const DEFAULT_INDENT = '  ';

const endOf = (node: Node): number => node.offset + node.length;

const findLineBreak = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** Returns a line break, and the indentation of the line that `offset` is on. */
function startLineLike(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  const line = text.slice(start, offset);
  return findLineBreak(text) + line.slice(0, line.length - line.trimStart().length);
}

const formatValue = (value: FieldValue): string =>
  Array.isArray(value)
    ? `[${value.map((each) => JSON.stringify(each)).join(', ')}]`
    : JSON.stringify(value);

/** Comments inside the old value move to the lines above the field. */
function replaceValue(text: string, field: JsonField, value: FieldValue): Edit[] {
  const { offset, length } = field.valueNode;
  const oldValue = text.slice(offset, offset + length);
  const newLine = startLineLike(text, field.offset);
  let comments = '';
  visit(oldValue, {
    onComment: (start, size) => (comments += oldValue.slice(start, start + size) + newLine),
  });
  return [
    { offset: field.offset, length: 0, content: comments },
    { offset, length, content: formatValue(value) },
  ];
}

/** The new field goes last, after any comments, and has a trailing comma if the last field had one. */
function appendField(text: string, object: Node, name: string, value: FieldValue): Edit[] {
  const last = listFields(object).at(-1);
  const brace = endOf(object) - 1;
  const offset = text.slice(0, brace).trimEnd().length;
  const field = `${JSON.stringify(name)}: ${formatValue(value)}`;
  if (!last) {
    const closingLine = startLineLike(text, object.offset);
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? DEFAULT_INDENT;
    const content = closingLine + indent + field + closingLine;
    return [{ offset, length: brace - offset, content }];
  }
  const lastEnd = endOf(last.valueNode);
  let hasTrailingComma = false;
  visit(`[0${text.slice(lastEnd, brace)}]`, { onSeparator: () => (hasTrailingComma = true) });
  const isOneLine = !/[\r\n]/.test(text.slice(object.offset, brace));
  const content = (isOneLine ? ' ' : startLineLike(text, last.offset)) + field;
  return hasTrailingComma
    ? [{ offset, length: 0, content: `${content},` }]
    : [
        {
          offset: lastEnd,
          length: offset - lastEnd,
          content: `,${text.slice(lastEnd, offset)}${content}`,
        },
      ];
}

/**
 * Sets the field at `path`, however the text spells it, and creates the objects on the way to it.
 * The text must be one valid object, or have no value at all.
 */
export function setField(text: string, path: readonly string[], value: FieldValue): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) {
    const lineBreak = findLineBreak(text);
    const comments = text.trim() === '' ? '' : text.trimEnd() + lineBreak;
    return setField(`${comments}{}${lineBreak}`, path, value);
  }
  const parentPath = path.slice(0, -1);
  const parent = parentPath.reduce<Node | undefined>(
    (object, name) => findField(object, name)?.valueNode,
    root,
  );
  if (parent?.type !== 'object') return setField(setField(text, parentPath, {}), path, value);
  const name = path.at(-1) ?? '';
  const field = findField(parent, name);
  return applyEdits(
    text,
    field ? replaceValue(text, field, value) : appendField(text, parent, name, value),
  );
}
