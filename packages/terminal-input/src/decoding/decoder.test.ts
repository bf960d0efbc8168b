import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createInputDecoder } from './decoder.ts';
import { detectSignal } from './signals.ts';

const SEEDED = { seed: 7, numRuns: 400 };
const decode = (text) => createInputDecoder().push(text, 0);
const keysIn = (events) => events.filter(({ type }) => type === 'key').map(({ key }) => key);

const fragment = fc.oneof(
  fc.constantFrom(...'\x1b\x1b[OP]_\\;:<?1Mu\x07é😀w'),
  fc.constantFrom('\x1b[', '\x1b[200~', '\x1b[201~', '\x1b[119;1:3u', '\x1b[<0;3;4M', '\x1bP'),
  fc.nat().map((code) => `\x1b[${code}u`),
  fc.nat(255).map((code) => String.fromCharCode(code)),
);
const noise = fc.array(fragment, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));

test('the same bytes give the same events however reads split them', () => {
  fc.assert(
    fc.property(noise, fc.infiniteStream(fc.integer({ min: 1, max: 6 })), (text, sizes) => {
      const decoder = createInputDecoder();
      const characters = [...text];
      const events = [];
      while (characters.length > 0) {
        events.push(...decoder.push(characters.splice(0, sizes.next().value).join(''), 0));
      }
      const whole = createInputDecoder();
      expect([...events, ...decoder.flush(999)]).toEqual([
        ...whole.push(text, 0),
        ...whole.flush(999),
      ]);
    }),
    SEEDED,
  );
});

test('Ctrl-C is detected straight after any noise, in either form', () => {
  fc.assert(
    fc.property(noise, fc.constantFrom('\x03', '\x1b[99;5u'), (text, ctrlC) => {
      const decoder = createInputDecoder();
      decoder.push(text, 0);
      expect(decoder.push(ctrlC, 0).map(detectSignal)).toContain('interrupt');
    }),
    SEEDED,
  );
});

test('keys work again half a second after any noise', () => {
  fc.assert(
    fc.property(noise, (text) => {
      const decoder = createInputDecoder();
      decoder.push(text, 0);
      expect(decoder.push('w', 500).at(-1)).toMatchObject({ key: 'w', alt: false });
    }),
    SEEDED,
  );
});

test.each([
  ['\x1bP', 500],
  ['\x1b[200~', 10_000],
])('a held key does not keep %j open past %i ms', (opener, limitMs) => {
  const decoder = createInputDecoder();
  decoder.push(opener, 0);
  for (let ms = 20; ms < limitMs; ms += 20) expect(decoder.push('w', ms)).toEqual([]);
  expect(keysIn(decoder.push('w', limitMs))).toEqual(['w']);
});

test('a lone ESC is the Escape key after 50 ms, and not before', () => {
  const decoder = createInputDecoder();
  expect([...decoder.push('\x1b', 0), ...decoder.flush(49)]).toEqual([]);
  expect(keysIn(decoder.flush(50))).toEqual(['escape']);
});

test.each([
  ['W', { key: 'w', phase: 'unpaired' }],
  ['\x1bOA', { key: 'up' }],
  ['\x1bw', { key: 'w', alt: true }],
  [
    '\x1b[1094::119;193:2u',
    { key: 'ц', physicalKey: 'w', phase: 'repeat', ctrl: false, alt: false },
  ],
  ['\x1b[119:87;2;87u', { key: 'w', shift: true }],
  ['\x1b[<34;10;5M', { phase: 'move', button: 'right', x: 9, y: 4 }],
  ['\x1b[200~wa\x1b[Asd\r\x1b[201~', { type: 'text', text: 'wasd' }],
])('%j is one event', (text, event) => {
  expect(decode(text)).toMatchObject([event]);
});

test.each([
  '\x1b]11;rgb:aa/dd/ff\x07',
  '\x1b_Gi=1;sad\x1b\\',
  '\x1bP>|was\x1b\\',
  '\x1b[?62;4c',
  '\x1b[15~',
  '\x1b[[A',
  '\x1b[Mads',
  '\x1b[<64;3;3M',
  '\x1b[99999999999u',
])('%j is ignored', (text) => {
  expect(decode(`${text}k`)).toMatchObject([{ key: 'k' }]);
});

test('an endless sequence or paste is not stored in full', () => {
  expect(decode(`\x1b[${'0'.repeat(100_000)}119uk`)).toMatchObject([{ key: 'k' }]);
  expect(decode(`\x1b[200~${'w'.repeat(100_000)}\x1b[201~`)[0].text).toHaveLength(65_537);
});

test('Ctrl-C is the letter C on a Latin layout, and the US position of C on any other', () => {
  expect(decode('\x1b[1089::99;5u\x1b[106::99;5u').map(detectSignal)).toEqual(['interrupt', null]);
});
