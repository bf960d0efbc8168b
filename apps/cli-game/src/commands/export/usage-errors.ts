import type { DisplayOptions } from '../../options/display-options.ts';
import { chooseFormat, findOtherFormatEnding, type ExportFormat } from './formats.ts';
import type { ExportOptions } from './options.ts';

const TIME_FLAGS = ['--from', '--to'];
const TERMINAL_FLAGS = ['--size', '--color', '--ascii', '--graphics'];

/** The flags that each format takes. A WAV file ignores the terminal's, as it always has. */
const FLAGS: Record<ExportFormat, readonly string[]> = {
  gif: TIME_FLAGS,
  page: ['--name'],
  replay: ['--name'],
  wav: [...TIME_FLAGS, ...TERMINAL_FLAGS],
  asciicast: [...TIME_FLAGS, ...TERMINAL_FLAGS],
};

function explainFlag(flag: string): string {
  if (flag === '--name') return 'is only for a .vgr or .html file';
  return TIME_FLAGS.includes(flag)
    ? 'does not apply to a .vgr or .html file, which holds the whole run'
    : 'is only for an asciicast';
}

/** Returns what is wrong with the options, or `null`. */
export function findUsageError(options: ExportOptions, { flags }: DisplayOptions): string | null {
  const { out, from, to, size, name } = options;
  const ending = findOtherFormatEnding(out);
  if (ending !== null)
    return `export does not write ${ending} files. Give --out a name that ends in .gif, .html, .wav, .vgr or .cast.`;

  const given = {
    '--from': from,
    '--to': to,
    '--name': name,
    '--size': size,
    '--color': flags.colors,
    '--ascii': flags.glyphs,
    '--graphics': flags.graphics,
  };
  const allowed = FLAGS[chooseFormat(out)];
  for (const [flag, value] of Object.entries(given))
    if (value !== undefined && !allowed.includes(flag)) return `${flag} ${explainFlag(flag)}.`;
  return (to ?? Infinity) <= (from ?? 0) ? '--to must be later than --from.' : null;
}
