// Reads a pack from its JSON text, which may have comments and trailing commas.
import { findLineAndColumn, parseJsonc } from '@void-gladiator/shared';
import { getNodeValue, type Node } from 'jsonc-parser';
import { failedPackResult, packTooLargeResult, quoteForMessage } from './errors.ts';
import { toChildPath } from './json-field.ts';
import { PACK_LIMITS } from './limits.ts';
import { normalizePack } from './normalize.ts';
import type { PackResult } from './pack-types.ts';

/** What Markdown puts before or after a pack: a line of its own, or in a chat, next to the brace. */
const CODE_FENCE =
  /(?<=^|[\r\n])[ \t]*(?:`{3,}|~{3,})(?:[ \t]*\w+)?[ \t]*(?=[\r\n{]|$)|(?<=\})```(?=\s*$)/g;

/** Returns the first key that an object gives for the second time. */
function findDuplicateKey(node: Node): Node | undefined {
  const keys = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && keys.has(key.value)) return key;
    keys.add(key?.value);
    const inner = findDuplicateKey(child);
    if (inner) return inner;
  }
  return undefined;
}

/** The value at a problem's path, or the innermost one on the way to it if it is missing. */
function findNodeAtPath(node: Node, nodePath: string, path: string): Node {
  for (const [index, child] of (node.children ?? []).entries()) {
    const [key, value = child] = child.type === 'property' ? (child.children ?? []) : [];
    const childPath = key ? toChildPath(nodePath, String(key.value)) : `${nodePath}[${index}]`;
    const isOnPath = path.startsWith(childPath) && !/\w/.test(path.charAt(childPath.length));
    if (isOnPath) return findNodeAtPath(value, childPath, path);
  }
  return node;
}

export function parsePackText(text: string): PackResult {
  if (text.length > PACK_LIMITS.bytes) return packTooLargeResult();
  const json = text.replace(/^\uFEFF/, '').replace(CODE_FENCE, '');
  const parsed = parseJsonc(json);
  if (!parsed.ok) return failedPackResult('bad_json', `The pack is not JSON at ${parsed.mistake}.`);
  const { root } = parsed;
  if (root === undefined) {
    const cause = json.trim() === '' ? 'is empty' : 'is all inside a comment';
    return failedPackResult('empty', `The pack ${cause}.`);
  }

  const repeated = findDuplicateKey(root);
  if (repeated) {
    const { line, column } = findLineAndColumn(json, repeated.offset);
    const key = quoteForMessage(String(repeated.value));
    return failedPackResult(
      'duplicate',
      `At line ${line}, column ${column}: ${key} is given twice.`,
    );
  }

  const result = normalizePack(getNodeValue(root));
  // A line's number is no help in JSON that is all on one line, such as that of a share code.
  if (result.ok || result.problem.path === '' || !json.trim().includes('\n')) return result;
  const { problem } = result;
  const { line } = findLineAndColumn(json, findNodeAtPath(root, '', problem.path).offset);
  return { ok: false, problem: { ...problem, message: `Line ${line}: ${problem.message}` } };
}
